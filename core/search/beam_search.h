// The bookkeeping of beam search for one input, by Transformers' default rules. It knows nothing of the model.
#pragma once

#include "search/fate.h"
#include "tokenizers/tokenizer.h"

#include <span>
#include <vector>

namespace verbena {

/// A token that could come next on some beam.
struct Candidate {
    TokenId token = 0;
    float log_probability = 0;
};

/// A text that is still being written.
struct Beam {
    Tokens tokens;
    /// The sum of its tokens' log-probabilities.
    float score = 0;
    /// The beam of the previous step that it continues.
    std::size_t parent = 0;
};

/// A beam and a token that could come next on it.
struct Continuation {
    std::size_t parent = 0;
    TokenId token = 0;
    float log_probability = 0;
    /// The beam's score with the token's.
    float score = 0;
    Fate fate = Fate::dropped;
};

/// A text that has ended.
struct Hypothesis {
    /// Without the end token.
    Tokens tokens;
    /// The mean of its tokens' log-probabilities, so that long texts can compete with short ones.
    float score = 0;
    bool reached_limit = false;
    /// For the winner of a search: the other texts that ended, best first.
    std::vector<Tokens> runners_up;
};

class BeamSearch {
public:
    BeamSearch(std::size_t width, std::size_t max_tokens, TokenId end_token);

    /// How many of each beam's likeliest tokens `advance` needs: enough to fill every beam even if one ends the text.
    static constexpr std::size_t candidates_per_beam(std::size_t width) { return width + 1; }

    /// `candidates` holds the same number for each beam, beam after beam.
    void advance(std::span<const Candidate> candidates);

    /// Always `width` of them. Those that the search has no use for yet score minus infinity.
    const std::vector<Beam>& beams() const { return beams_; }
    bool is_done() const { return is_done_; }

    /// All that the last `advance` chose from, best first. Those that it kept are the beams, in this order.
    const std::vector<Continuation>& last_step() const { return ranked_; }
    /// The text that would win if the search ended now.
    const Tokens& leader() const;

    /// Only once it is done.
    Hypothesis best() const;

private:
    void finish(Hypothesis hypothesis);

    std::size_t max_tokens_;
    TokenId end_token_;
    std::vector<Beam> beams_;
    std::vector<Continuation> ranked_;
    /// Best first, and no more than there are beams.
    std::vector<Hypothesis> finished_;
    bool is_done_ = false;
};

} // namespace verbena

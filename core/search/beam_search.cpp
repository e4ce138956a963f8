#include "search/beam_search.h"

#include <algorithm>
#include <limits>

namespace verbena {
namespace {

constexpr float impossible = -std::numeric_limits<float>::infinity();

std::vector<Continuation> rank_continuations(std::span<const Beam> beams, std::span<const Candidate> candidates) {
    const std::size_t per_beam = candidates.size() / beams.size();
    std::vector<Continuation> ranked;
    ranked.reserve(candidates.size());
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const std::size_t parent = index / per_beam;
        const auto [token, log_probability] = candidates[index];
        ranked.push_back({.parent = parent,
                          .token = token,
                          .log_probability = log_probability,
                          .score = beams[parent].score + log_probability});
    }
    std::ranges::stable_sort(ranked, std::greater(), &Continuation::score);
    return ranked;
}

} // namespace

BeamSearch::BeamSearch(std::size_t width, std::size_t max_tokens, TokenId end_token)
    : max_tokens_(max_tokens), end_token_(end_token), beams_(width, Beam{.score = impossible}) {
    beams_.front().score = 0;
}

void BeamSearch::advance(std::span<const Candidate> candidates) {
    const std::size_t width = beams_.size();
    const std::size_t length = beams_.front().tokens.size() + 1;
    const bool is_last_step = length >= max_tokens_;
    const auto mean = [length](float score) { return score / static_cast<float>(length); };

    ranked_ = rank_continuations(beams_, candidates);
    std::vector<Beam> next;
    for (std::size_t rank = 0; rank < ranked_.size() && next.size() < width; ++rank) {
        auto& [parent, token, log_probability, score, fate] = ranked_[rank];
        const bool ends = token == end_token_;
        Tokens tokens = beams_[parent].tokens;
        if (!ends) {
            tokens.push_back(token);
            next.push_back({.tokens = tokens, .score = score, .parent = parent});
            fate = is_last_step ? Fate::dropped : Fate::kept;
        }
        if ((ends || is_last_step) && rank < width) {
            finish({.tokens = std::move(tokens), .score = mean(score), .reached_limit = !ends});
            fate = Fate::finished;
        }
    }
    beams_ = std::move(next);

    // A heuristic: a beam's mean could still rise as it grows, but Transformers stops here too.
    const bool cannot_improve = finished_.size() == width && mean(beams_.front().score) <= finished_.back().score;
    is_done_ = is_last_step || cannot_improve || beams_.front().score == impossible;
}

const Tokens& BeamSearch::leader() const {
    const Beam& beam = beams_.front();
    const bool is_overtaken =
        !finished_.empty() &&
        (is_done_ || finished_.front().score >= beam.score / static_cast<float>(beam.tokens.size()));
    return is_overtaken ? finished_.front().tokens : beam.tokens;
}

Hypothesis BeamSearch::best() const {
    Hypothesis winner = finished_.front();
    for (const Hypothesis& other : std::span(finished_).subspan(1)) {
        if (!other.reached_limit && other.score != impossible) {
            winner.runners_up.push_back(other.tokens);
        }
    }
    return winner;
}

void BeamSearch::finish(Hypothesis hypothesis) {
    const auto place = std::ranges::upper_bound(finished_, hypothesis.score, std::greater(), &Hypothesis::score);
    finished_.insert(place, std::move(hypothesis));
    finished_.resize(std::min(finished_.size(), beams_.size()));
}

} // namespace verbena

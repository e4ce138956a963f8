// What the texts of one entry have in common. Words are those of `token_ranges`, and case counts.
#pragma once

#include "analysis/hashed_words.h"

#include <span>
#include <string>
#include <vector>

namespace verbena {

/// The n-grams that are looked at have up to as many words as BLEU's.
inline constexpr std::size_t longest_ngram = 4;

/// Neighbouring words of an output that are matched equally well.
struct MatchedRun {
    TextRange range;
    /// The words in the longest n-gram around them that a reference has too, up to `longest_ngram`.
    std::size_t order = 0;

    bool operator==(const MatchedRun&) const = default;
};

/// An entry's references, ready for any number of outputs.
class ReferenceNgrams {
public:
    explicit ReferenceNgrams(std::span<const std::string> references)
        : known_(ngrams_in_any(references, longest_ngram)) {}

    /// In order. Words that no reference has make runs of order 0.
    std::vector<MatchedRun> runs_in(std::string_view output) const;

private:
    std::vector<NgramHash> known_;
};

/// In order. A word that is in no reference is in no run.
std::vector<MatchedRun> matched_ngrams(std::string_view output, std::span<const std::string> references);

/// The one that shares most with `output`, for a diff. There is at least one.
std::size_t closest_reference(std::string_view output, std::span<const std::string> references);

/// From 0, if all texts have the same words, to 100, if no two share one: the mean over all pairs of the share of their
/// words and word pairs that the other lacks.
double disagreement_among(std::span<const std::string_view> texts);

} // namespace verbena

// The n-grams that set two systems apart.
#pragma once

#include "base/monitor.h"
#include "metrics/metric.h"

namespace verbena {

struct NgramTally {
    /// As an output spells it.
    std::string ngram;
    std::size_t order = 0;
    /// The segments where the system has it and its rival has not, ascending.
    std::vector<std::size_t> segments;
    /// Those where it is the other way round. They are fewer.
    std::vector<std::size_t> rival_segments;

    std::size_t lead() const { return segments.size() - rival_segments.size(); }
};

/// One system's n-grams, with the greatest lead first.
struct OwnNgrams {
    /// A reference has them too: the system gets right what its rival misses.
    std::vector<NgramTally> right;
    /// No reference has them.
    std::vector<NgramTally> wrong;
};

struct NgramContrast {
    OwnNgrams first;
    OwnNgrams second;
};

struct NgramChoice {
    /// Only those with this many words. By default all, less each that only repeats one further up in its list.
    std::optional<std::size_t> order;
    /// For each list.
    std::size_t most = 50;

    bool operator==(const NgramChoice&) const = default;
};

/// The texts and references are by segment. An n-gram of punctuation alone is left out.
NgramContrast contrast_ngrams(std::span<const std::string> first, std::span<const std::string> second,
                              std::span<const std::vector<std::string>> references,
                              std::span<const std::size_t> segments, const NgramChoice& choice = {},
                              const Monitor& monitor = {});

} // namespace verbena

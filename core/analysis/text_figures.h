// Length, repetition and diversity: what a system's texts are like, whatever their score.
#pragma once

#include "base/monitor.h"

#include <optional>
#include <span>

namespace verbena {

/// Words are those of `word_ranges`, in lower case. Every list holds segments, ascending.
struct TextFigures {
    double words_per_text = 0;
    /// The outputs' words for every 100 that the references have on average.
    double relative_length = 0;
    std::size_t vocabulary = 0;
    /// The different words in a run of 100, on average (MSTTR). None if there are fewer.
    std::optional<double> variety;
    /// The different word pairs among every 100.
    std::optional<double> distinct_pairs;

    std::vector<std::size_t> empty;
    /// Under half the length of their shortest reference, but not empty.
    std::vector<std::size_t> too_short;
    /// A run of four words comes again, and more often than in any reference.
    std::vector<std::size_t> repetitive;
    /// The same text as for another entry, which has other references.
    std::vector<std::size_t> duplicated;
};

/// For each of `systems`. Their texts and the references are by segment. A blank reference is an absent one.
std::vector<TextFigures> text_figures(std::span<const std::span<const std::string>> systems,
                                      std::span<const std::vector<std::string>> references,
                                      std::span<const std::size_t> segments, const Monitor& monitor = {});

} // namespace verbena

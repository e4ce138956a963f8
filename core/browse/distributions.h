// The data of the statistics charts. The counts by category, size and predicate also list a filter bar's choices.
#pragma once

#include "browse/filters.h"

#include <span>

namespace verbena {

/// One bar of a chart.
struct Bucket {
    /// A category, a predicate, a size such as `3`, or lengths such as `10–14`.
    std::string label;
    /// Of entries; for lengths, of texts.
    std::size_t count = 0;
    /// What a click on the bar sets, to show its entries.
    Filters filters;
};

/// The most frequent first.
std::vector<Bucket> count_categories(std::span<const Entry> corpus);
std::vector<Bucket> count_predicates(std::span<const Entry> corpus);

/// The smallest first.
std::vector<Bucket> count_sizes(std::span<const Entry> corpus);

/// A histogram of the words in each text, with at most 40 bars of one width. Empty if the language has no texts.
std::vector<Bucket> count_text_lengths(std::span<const Entry> corpus, const std::string& language);

} // namespace verbena

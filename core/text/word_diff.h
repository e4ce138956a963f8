// Which words one text has that another lacks.
#pragma once

#include "text/text_range.h"

#include <vector>

namespace verbena {

/// The words of `word_ranges`, and between them each other character that is not white space.
std::vector<TextRange> token_ranges(std::string_view text);

/// In order. Neighbouring words are one range.
struct WordDiff {
    /// In the first text.
    std::vector<TextRange> removed;
    /// In the second.
    std::vector<TextRange> added;

    bool empty() const { return removed.empty() && added.empty(); }
};

/// What lies outside a longest common subsequence of the texts' tokens. Case counts, and white space does not.
WordDiff diff_words(std::string_view before, std::string_view after);

} // namespace verbena

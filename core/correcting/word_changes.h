// A word diff as pairs: what was there, and what stands in its place.
#pragma once

#include "text/text_range.h"

#include <string>
#include <vector>

namespace verbena {

/// One of the two is empty for an insertion or a deletion, and lies right behind the last unchanged word.
struct WordChange {
    TextRange before;
    TextRange after;

    bool operator==(const WordChange&) const = default;
};

/// The ranges of `diff_words`, in order.
std::vector<WordChange> word_changes(std::string_view before, std::string_view after);

/// Two texts as one, as a proofreader would mark it.
struct InlineDiff {
    std::string text;
    std::vector<TextRange> removed;
    std::vector<TextRange> added;
};

/// All of `before`, with the words of `after` behind those that they replace.
InlineDiff inline_diff(std::string_view before, std::string_view after);

} // namespace verbena

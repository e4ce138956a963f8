// An English sentence as words and slots. WebNLG says the same few things of many entities, so its sentences often
// differ only in what fills the slots.
#pragma once

#include "glossary/glossary.h"
#include "text/text_range.h"

#include <cstdint>

namespace verbena {

/// A word, a number, or a whole name.
struct ShapePiece {
    TextRange range;
    /// Of its words. Case counts only in a slot.
    std::uint64_t hash = 0;
    bool is_slot = false;
};

using SentenceShape = std::vector<ShapePiece>;

SentenceShape shape_of_sentence(std::string_view english);

/// From 0 to 1, by edit distance. Another filling of a slot costs less than another word.
double likeness_of(const SentenceShape& first, const SentenceShape& second);

struct SentencePair {
    std::string english;
    std::string translation;

    bool operator==(const SentencePair&) const = default;
};

/// If `english` differs from the known sentence only in its slots, each old filling that can be told in the
/// translation gives way to the new one, as the glossary says it or else as it is. Both sides of the pair follow, so
/// that what is left to do shows as a diff of the English.
SentencePair refill_slots(SentencePair known, std::string_view english, const Glossary& glossary);

} // namespace verbena

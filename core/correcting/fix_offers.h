// Which parts of a correction are worth making again in other texts.
#pragma once

#include "correcting/fix.h"
#include "facts/fact_checker.h"

namespace verbena {

struct FixOffer {
    Fix fix;
    /// The entities and predicates of the corrected entry, to choose another topic from.
    std::vector<FixTopic> topics;
    /// The texts that its preview lists.
    std::size_t texts = 0;
};

/// An offer for each name or phrase in which `text` differs from `before`, if other texts have it too; those that are
/// most clearly about one topic come first. The topic is the entity or predicate that the new words say, or else the
/// one whose entries best predict the old words.
std::vector<FixOffer> offer_fixes(std::span<const Entry> entries, const DeskScope& scope, const DeskText& text,
                                  std::string_view before, const FactChecker& checker, const Monitor& monitor = {});

} // namespace verbena

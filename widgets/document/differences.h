// What views ask of a `Difference` before they go over the whole corpus.
#pragma once

#include "project/change.h"

namespace verbena {

/// Entries or systems changed, and not only prompts, notes and other writings.
inline bool touches_corpus(const Difference& difference) {
    return !difference.entries.empty() || difference.entry_list || difference.systems;
}

/// One text was corrected or judged, which changes no language, category or triple.
inline bool is_one_review(const Difference& difference) {
    return difference.writings.size() == 1 && difference.writings.front().kind == ItemKind::review &&
           difference.entries.size() <= 1 && !difference.entry_list && !difference.systems;
}

} // namespace verbena

// Hits that stand together and so mention a name.
#pragma once

#include "facts/matching/hits.h"

namespace verbena {

struct Mention {
    const SoughtName* name = nullptr;
    /// In order, and each for other parts.
    std::vector<PartHit> hits;
    Stretch words;
    /// How much of the name it shows, from 0 to 1.
    double share = 0;
    /// Settles which of two names gets the same words: the one that is more complete, and then the longer.
    double strength = 0;
    /// Other words, a comma or a full stop stand between its hits, so they may be together by chance.
    bool is_loose = false;
    /// The share that is left once stronger mentions of other entities have taken their words.
    double own_share = 0;
};

/// The weight of the hit's parts that are no qualifiers, times its quality.
double gain_of(const PartHit& hit, const SoughtName& name);
/// Whether it can show the name without other hits.
bool is_telling(const PartHit& hit, const SoughtName& name);

/// The best mention that starts at each of the hits. They overlap.
std::vector<Mention> find_mentions(const SoughtName& name, std::span<const PartHit> hits, const ParsedPassage& passage);

} // namespace verbena

// The places in a text that show a part of a name.
#pragma once

#include "facts/matching/sought_name.h"

namespace verbena {

struct PartHit {
    Stretch parts;
    Stretch words;
    /// 1 for the same word or value, and less for other forms, spellings and roundings.
    double quality = 1;
};

/// By their first word, and of those at one word the best first.
std::vector<PartHit> find_hits(const SoughtName& name, const ParsedText& text);

/// The two halves of that, in no order.
void add_word_hits(std::vector<PartHit>& hits, const SoughtName& name, const ParsedPassage& passage);
void add_figure_hits(std::vector<PartHit>& hits, const SoughtName& name, const ParsedText& text);

} // namespace verbena

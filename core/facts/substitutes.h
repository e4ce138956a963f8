// Numbers and dates that stand where an object's own should.
#pragma once

#include "facts/clues.h"

namespace verbena {

/// For each triple, the words of another number or date in the place of its object's, if there is one. They get the
/// role of a name, so that nothing else reports them.
std::vector<std::optional<Stretch>> find_substitutes(FactAlignment& alignment, std::span<const TripleClues> clues);

} // namespace verbena

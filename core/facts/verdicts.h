// From an alignment to what the user reads: a verdict on each triple, and the words that no triple calls for.
#pragma once

#include "facts/fact_check.h"
#include "facts/matching/alignment.h"

namespace verbena {

/// The words that stand in an object's place get the role of a name.
std::vector<TripleCheck> judge_triples(FactAlignment& alignment);

std::vector<Finding> find_unsupported(const FactAlignment& alignment, std::span<const TripleCheck> checks);

} // namespace verbena

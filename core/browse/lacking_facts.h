// Finding the entries and the references that leave out a fact or get one wrong. Both take seconds the first time.
#pragma once

#include "browse/filters.h"
#include "browse/problems.h"

namespace verbena {

/// Those of `positions` whose entries have such a text. Refuses a system that the snapshot lacks.
std::vector<std::size_t> entries_lacking_facts(const Snapshot& snapshot, std::vector<std::size_t> positions,
                                               const MissingFact& wanted, const Monitor& monitor);

/// A problem for each triple that a reference in the checker's language lacks: the wrong ones, and then the missing.
std::vector<CorpusProblem> find_fact_problems(std::span<const Entry> corpus, const Checker& checker,
                                              const Monitor& monitor);

} // namespace verbena

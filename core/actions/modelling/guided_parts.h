// Fact-guided generation: an entry is said whole if one of the beam's texts has all of its facts, and else in parts.
#pragma once

#include "base/monitor.h"
#include "facts/fact_checker.h"
#include "jobs/job.h"
#include "prompts/split_plan.h"

#include <functional>

namespace verbena {

struct EntryPart {
    /// The entry's place, and its triples' places in it.
    std::size_t entry = 0;
    std::vector<std::size_t> triples;
};

/// Gives each part's text, with its runners-up.
using PartWriter = std::function<std::vector<GeneratedText>(std::span<const EntryPart>)>;

/// The parts that are tried first: the entry's own, or else the whole entry unless it has more than `max_triples`.
SplitPlan first_guided_plan(const Entry& entry, std::optional<std::size_t> max_triples);

struct GuidedPart {
    std::vector<std::size_t> triples;
    GeneratedText text;
};

std::vector<GeneratedText> texts_in(std::span<const GuidedPart> parts);

/// For each entry, the parts that say it best. `write` is called once for the entries, and once more for
/// each round of smaller parts.
std::vector<std::vector<GuidedPart>> write_by_facts(std::span<const Entry> entries, const FactChecker& checker,
                                                    std::optional<std::size_t> max_triples, const PartWriter& write,
                                                    const Monitor& monitor);

} // namespace verbena

// The splits that are worth comparing on some entries, and how each of them cuts those up.
#pragma once

#include "base/monitor.h"
#include "prompts/split_plan.h"

#include <set>

namespace verbena {

/// Such as "By subject, at most 2".
Message title_of(const SplitSettings& split);

/// The limits from 1 to 6, since WebNLG's entries have at most seven triples.
std::vector<std::size_t> usual_limits();

/// Whole entries first. Then each strategy without a limit, and with each of `limits` that some entry is past, from the
/// largest down.
std::vector<SplitSettings> splits_to_study(std::span<const Entry> entries, std::vector<std::size_t> limits);

/// Neither figure of guidance is known until a model has written.
struct SplitCount {
    SplitSettings split;
    std::optional<std::size_t> parts;
    /// Those that are not said whole. Guidance also changes an entry by choosing another of the beam's texts.
    std::optional<std::set<EntryId>> changed;
};

std::vector<SplitCount> count_splits(std::span<const Entry> entries, std::span<const SplitSettings> splits,
                                     const Monitor& monitor);

} // namespace verbena

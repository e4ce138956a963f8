// The edits that pyter3 0.3 counts. It tries every phrase that the two texts share, wherever it is.
#pragma once

#include "base/monitor.h"
#include "metrics/edit_distance.h"

#include <cstdint>

namespace verbena {

struct PyterEdits {
    std::size_t edits = 0;
    /// The search ran out of steps, so pyter might have found fewer edits.
    bool cut_short = false;
};

struct PyterLimits {
    /// The search grows with the fourth power of the length. This many steps take under a second.
    std::uint64_t steps = 200'000'000;
    /// The search may end as soon as it is sure to find no fewer than this.
    std::size_t edits_to_beat = SIZE_MAX;
};

/// Shifts plus the edit distance that remains. The words' numbers must sort as the words do, since that breaks ties.
/// The shifts are added to `made`, if that is given.
PyterEdits pyter_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor,
                       const PyterLimits& limits = {}, std::vector<Shift>* made = nullptr);

} // namespace verbena

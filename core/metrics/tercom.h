// The edits that sacreBLEU counts, after Tercom. It limits the size, reach and number of the shifts that it tries.
#pragma once

#include "base/monitor.h"
#include "metrics/edit_distance.h"

namespace verbena {

/// Shifts plus the edit distance that remains. The shifts are added to `made`, if that is given.
std::size_t tercom_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor,
                         std::vector<Shift>* made = nullptr);

} // namespace verbena

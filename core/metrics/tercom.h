// The edits that sacreBLEU counts, after Tercom. It limits the size, reach and number of the shifts that it tries.
#pragma once

#include "base/monitor.h"
#include "metrics/vocabulary.h"

namespace verbena {

/// Shifts plus the edit distance that remains.
std::size_t tercom_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor);

} // namespace verbena

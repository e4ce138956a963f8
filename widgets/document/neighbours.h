// Walks through the entries that pass the filter, for views that have no list of them.
#pragma once

#include "document/document.h"

#include <cstdint>

namespace verbena {

enum class Neighbour : std::uint8_t { previous, next };

/// After the last comes the first. The selected entry need not pass the filter itself.
void select_neighbour(Document& document, Neighbour neighbour);

} // namespace verbena

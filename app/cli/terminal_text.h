// Text as a terminal shows it.
#pragma once

#include "text/columns.h"

namespace verbena {

/// Such as `42 s`, `3 min 05 s` or `1 h 20 min`.
std::string spell_duration(double seconds);

} // namespace verbena

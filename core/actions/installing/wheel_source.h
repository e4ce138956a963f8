// Where wheels come from: a package index such as PyPI, or a folder into which somebody has put them.
#pragma once

#include "models/download.h"
#include "runtime/wheels.h"

namespace verbena {

/// It asks nothing of `source` before its first bytes are wanted. The arguments must outlive it.
RemoteFile wheel_from(const std::string& source, const Wheel& wheel, const Monitor& monitor);

} // namespace verbena

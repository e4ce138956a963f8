// Takes from a wheel what the worker needs, which leaves out Python's code and the headers.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "runtime/wheels.h"

namespace verbena {

/// Puts its libraries into `folder/lib`, and its licences into `folder/licences`.
void unpack_wheel(const fs::path& file, const Wheel& wheel, const fs::path& folder, const Monitor& monitor);

} // namespace verbena

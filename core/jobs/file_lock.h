// Locks that tell whether somebody is alive: the system drops one when its last holder ends, however it ends.
#pragma once

#include "base/files.h"
#include "base/platform.h"

#include <optional>

namespace verbena {

/// Opens `file` for appending, making it if need be, and locks it for as long as the descriptor or any copy of it is
/// open, in any process. Nothing if it is locked already.
std::optional<Descriptor> open_locked(const fs::path& file);

/// Only asks, and so never gets in the way of somebody who is taking the lock. A missing file is not locked.
bool is_locked(const fs::path& file);

} // namespace verbena

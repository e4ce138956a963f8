// What makes it safe to trigger any action of the window.
#pragma once

#include "base/files.h"

namespace verbena {

/// Makes `folder` the home, the working folder and the place of temporary files, for this process and its children.
/// The hub is off, and there is no desktop to tell of anything.
void live_in(const fs::path& folder);

/// From now on the kernel lets this process start no program and open no socket. Throws if it cannot.
void forbid_programs_and_sockets();

} // namespace verbena

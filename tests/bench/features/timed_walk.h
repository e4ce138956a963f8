// The window's part of the benchmark.
#pragma once

#include "base/files.h"
#include "timings.h"

namespace verbena {

/// Opens `project` in the real window, and goes through every page, tab and action. Dialogs are accepted as they come,
/// and each edit is undone. The first timing is the start, from `launched_at` until the project is on the screen.
std::vector<Timing> time_window(const fs::path& project, double launched_at);

} // namespace verbena

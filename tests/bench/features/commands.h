// The command line's part of the benchmark.
#pragma once

#include "base/files.h"
#include "timings.h"

namespace verbena {

/// Makes the project `work` from the inputs in `folder`.
std::vector<Timing> time_making_a_project(const fs::path& folder);

/// Every other command that needs no model. They leave `work` edited.
std::vector<Timing> time_commands(const fs::path& folder);

} // namespace verbena

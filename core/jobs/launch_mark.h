// Tells what a killed launch has left in a folder from a user's own files.
#pragma once

#include "jobs/run_folder.h"

namespace verbena {

/// It is there from before a launch's first file until the folder is a run.
inline fs::path launch_mark(const fs::path& folder) {
    return folder / "verbena-launching";
}

} // namespace verbena

// The failures of SQLite, of records and of the disk, put into words.
#pragma once

#include "base/files.h"

namespace verbena {

/// For a `catch` block: throws what was caught, as an `Error` that names the project if it came from the store.
[[noreturn]] void rethrow_as_project_error(const fs::path& project);

} // namespace verbena

// A project for somebody else, made while it may be in use.
#pragma once

#include "base/files.h"

namespace verbena {

/// Makes `destination` a project with the content and the history of the one in `folder`, but no runs or backups.
void copy_project_file(const fs::path& folder, const fs::path& destination);

} // namespace verbena

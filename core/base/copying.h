// Copies of large files, which show their progress and can be cancelled.
#pragma once

#include "base/files.h"
#include "base/monitor.h"

#include <map>

namespace verbena {

/// Each new file, and the one that it copies.
using FileCopies = std::map<fs::path, fs::path>;

/// Follows links. A copy of a program may be run, on drives that know of such a thing.
void copy_files(const FileCopies& copies, const Message& activity, const Monitor& monitor);

/// Marks a file as a program. FAT and exFAT cannot, which is no failure.
void allow_running(const fs::path& file);

/// Has `fill` make the folder under another name, so that it appears whole or not at all. `folder` must be new or
/// empty.
void write_folder(const fs::path& folder, const std::function<void(const fs::path& draft)>& fill);

} // namespace verbena

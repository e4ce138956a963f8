// The programs with all the libraries that they need, down to the C library, so that they run from any folder on any
// Linux. The archive and the classroom pack are made of this. docs/packaging.md shows the layout.
#pragma once

#include "base/files.h"
#include "base/monitor.h"

namespace verbena {

enum class BundledRuntime : std::uint8_t { none, cpu };

/// Copies the running installation. The folder holds no links, so FAT can store it.
void write_bundle(const fs::path& folder, BundledRuntime runtime, const Monitor& monitor);

/// Refuses a build for a server.
void check_has_window();

/// What students start a pack by. It expects a bundle in `programs`, and a project in `project`.
void write_pack_starters(const fs::path& pack, std::string_view project_name);

} // namespace verbena

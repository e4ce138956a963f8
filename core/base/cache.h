// Results that are kept only to save time. The user may delete them whenever they like.
#pragma once

#include "base/files.h"

namespace verbena {

/// Verbena's folder below `XDG_CACHE_HOME`.
fs::path cache_folder();

/// The path, size and time of a file, to name what is made from it.
std::string file_stamp(const fs::path& file);

/// A full or read-only disk is no failure here: the work is done again next time.
void write_to_cache(const fs::path& file, std::string_view content);

} // namespace verbena

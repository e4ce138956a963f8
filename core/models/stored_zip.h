// Where the files of an uncompressed ZIP archive lie. libzip only copies them out, and weights are too large for that.
#pragma once

#include <map>
#include <string_view>

namespace verbena {

/// Each file's bytes, by its path. Also reads ZIP64. Throws `MalformedBytes`, for a compressed file too.
std::map<std::string_view, std::string_view> locate_stored_files(std::string_view archive);

} // namespace verbena

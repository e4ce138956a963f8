#include "base/cache.h"

#include "base/error.h"
#include "base/platform.h"

#include <fmt/core.h>

namespace verbena {

fs::path cache_folder() {
    return cache_home() / "verbena";
}

std::string file_stamp(const fs::path& file) {
    return fmt::format("{}|{}|{}", fs::canonical(file).string(), fs::file_size(file),
                       fs::last_write_time(file).time_since_epoch().count());
}

void write_to_cache(const fs::path& file, std::string_view content) {
    try {
        write_file(file, content);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace verbena

#include "base/cache.h"

#include "base/error.h"
#include "base/platform.h"

namespace verbena {

fs::path cache_folder() {
    return cache_home() / "verbena";
}

void write_to_cache(const fs::path& file, std::string_view content) {
    try {
        write_file(file, content);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace verbena

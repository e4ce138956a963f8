// What a writer makes. An export has all its files ready before it touches the disk.
#pragma once

#include "base/files.h"

namespace verbena {

struct OutputFile {
    fs::path path;
    std::string bytes;
};

} // namespace verbena

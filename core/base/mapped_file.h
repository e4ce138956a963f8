// A file's bytes without a copy of them, for huge files and those that are only dipped into.
#pragma once

#include "base/files.h"

#include <memory>
#include <string_view>

namespace verbena {

struct MappedFile {
    /// Read-only, and valid for as long as `mapping` lives.
    std::string_view bytes;
    std::shared_ptr<const void> mapping;
};

MappedFile map_file(const fs::path& file);

/// What has been read no longer counts as this program's memory. The bytes stay valid.
void let_go_of_pages(const MappedFile& file);

} // namespace verbena

// The files that a user names: on the disk, below a folder, or inside a ZIP archive.
#pragma once

#include "base/files.h"

#include <memory>
#include <vector>

namespace verbena {

class Archive;

struct InputFile {
    /// For a file in an archive, the archive's path and then the file's: `webnlg.zip/en/dev.xml`.
    fs::path path;
    /// It was found in a folder or an archive, so the user may not have meant it.
    bool was_found = false;
    std::shared_ptr<const Archive> archive;
    fs::path member;

    /// Refuses a file past the size limit.
    std::string read() const;
};

/// `path` itself, or the files anywhere in the folder or archive that it names, in path order. `path` may lead into an
/// archive. Hidden files are left out, and an archive that is found on the way stays closed.
std::vector<InputFile> list_input_files(const fs::path& path);

/// The bytes of one file, which may be in an archive.
std::string read_input(const fs::path& path);

/// In lower case, with its dot.
std::string extension_of(const fs::path& file);

void check_file_size(std::uint64_t bytes, const fs::path& file);

} // namespace verbena

// Whole files, read at once and written so that a crash leaves either the old or the new content.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace verbena {

namespace fs = std::filesystem;

/// Whether a file that is already there may be replaced.
enum class Overwrite : std::uint8_t { refuse, replace };

std::string read_file(const fs::path& file);

/// Writes beside `file`, flushes to the disk and renames. Makes the folders above it.
void write_file(const fs::path& file, const std::function<void(std::ostream&)>& write);
void write_file(const fs::path& file, std::string_view content);

/// Fails now for the reasons that writing `file` would fail after long work.
void check_writable(const fs::path& file, Overwrite overwrite);

/// Makes `folder` and those above it.
void make_folder(const fs::path& folder);

/// `folder/name`, or the first of `name-2`, `name-3` and so on that is free. Slashes in `name` become hyphens.
fs::path unused_path(const fs::path& folder, std::string_view name);

/// A new folder that is removed, with its content, at the end of the scope.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder(TemporaryFolder&&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }

private:
    fs::path path_;
};

} // namespace verbena

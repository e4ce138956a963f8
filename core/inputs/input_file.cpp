#include "inputs/input_file.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/platform.h"
#include "inputs/archive.h"
#include "text/unicode.h"

#include <algorithm>
#include <fstream>

namespace verbena {
namespace {

/// What belongs to version control, to an editor, to an open spreadsheet, or to the system that made an archive.
bool is_hidden(const fs::path& name) {
    return name.native().starts_with('.') || name.native().starts_with("~$") || name == "__MACOSX";
}

std::string read_from_disk(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Error(phrase("Cannot read %1: %2."), file, last_system_error());
    }
    // A pipe has no size, so it is read in steps.
    constexpr std::size_t step = 1U << 16U;
    std::error_code unknown;
    const std::size_t size = fs::file_size(file, unknown);
    check_file_size(unknown ? 0 : size, file);
    std::string bytes;
    for (std::size_t wanted = unknown ? step : size + 1; stream; wanted = step) {
        const std::size_t done = bytes.size();
        bytes.resize(done + wanted);
        stream.read(&bytes[done], static_cast<std::streamsize>(wanted));
        bytes.resize(done + static_cast<std::size_t>(stream.gcount()));
        check_file_size(bytes.size(), file);
    }
    if (stream.bad()) {
        throw Error(phrase("Cannot read %1: %2."), file, last_system_error());
    }
    return bytes;
}

std::vector<InputFile> list_folder(const fs::path& folder) {
    std::vector<InputFile> files;
    std::error_code failure;
    std::error_code ignored;
    fs::path current = folder;
    fs::recursive_directory_iterator item(folder, fs::directory_options::follow_directory_symlink, failure);
    for (; !failure && item != fs::end(item); item.increment(failure)) {
        current = item->path();
        if (is_hidden(current.filename())) {
            item.disable_recursion_pending();
        } else if (!item->is_directory(ignored) && !item->is_other(ignored)) {
            files.push_back({.path = current, .was_found = true});
        }
    }
    if (failure) {
        throw Error(phrase("The folder %1 cannot be read: %2."), current, failure.message());
    }
    std::ranges::sort(files, {}, &InputFile::path);
    return files;
}

/// The archive that `path` names or leads into.
std::optional<fs::path> archive_on(fs::path path) {
    std::error_code ignored;
    for (; path.has_relative_path(); path = path.parent_path()) {
        if (extension_of(path) == ".zip" && fs::is_regular_file(path, ignored)) {
            return path;
        }
    }
    return std::nullopt;
}

std::vector<InputFile> list_archive(const fs::path& file, const fs::path& chosen) {
    const auto archive = std::make_shared<const Archive>(read_from_disk(file), file);
    const fs::path inside = chosen.lexically_relative(file).lexically_normal();
    if (archive->has(inside)) {
        return {{.path = chosen, .archive = archive, .member = inside}};
    }
    const std::string prefix = inside == "." ? fs::path() : inside / "";
    std::vector<InputFile> files;
    for (const fs::path& member : archive->members()) {
        if (member.native().starts_with(prefix) && std::ranges::none_of(member, is_hidden)) {
            files.push_back({.path = file / member, .was_found = true, .archive = archive, .member = member});
        }
    }
    if (files.empty() && !prefix.empty()) {
        throw Error(phrase("%1 holds no file or folder %2."), file, inside);
    }
    return files;
}

} // namespace

std::string InputFile::read() const {
    return archive != nullptr ? archive->read(member) : read_from_disk(path);
}

std::vector<InputFile> list_input_files(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return list_folder(path);
    }
    if (const std::optional<fs::path> archive = archive_on(path)) {
        return list_archive(*archive, path);
    }
    return {{.path = path}};
}

std::string read_input(const fs::path& path) {
    const std::vector<InputFile> files = list_input_files(path);
    if (files.size() != 1 || files.front().was_found) {
        throw Error(phrase("%1 is a folder or an archive; name a file."), path);
    }
    return files.front().read();
}

std::string extension_of(const fs::path& file) {
    return to_lower(file.extension().native());
}

void check_file_size(std::uint64_t bytes, const fs::path& file) {
    if (bytes > limits::file_bytes) {
        throw Error(phrase("%1 is larger than the limit of %2 MB; divide it into several files."), file,
                    limits::file_bytes / limits::megabyte);
    }
}

} // namespace verbena

#include "base/files.h"

#include "base/error.h"
#include "base/file_exists.h"
#include "base/platform.h"
#include "platform/disks.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

namespace verbena {
namespace {

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

Error cannot_write(const fs::path& file) {
    return Error(phrase("Cannot write %1: %2."), file, last_system_error());
}

void write_stream(const fs::path& destination, const fs::path& shown, const std::function<void(std::ostream&)>& write) {
    std::ofstream stream(destination, std::ios::binary);
    if (stream) {
        write(stream);
        stream.close();
    }
    if (!stream) {
        throw cannot_write(shown);
    }
}

/// Pipes and devices such as /dev/stdout: they hold nothing to lose, and must not be renamed over.
bool is_stream(const fs::path& file) {
    std::error_code ignored;
    return fs::is_other(file, ignored);
}

} // namespace

std::string read_file(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw Error(phrase("%1 is a folder; name a file."), file);
    }
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Error(phrase("Cannot read %1: %2."), file, last_system_error());
    }
    std::ostringstream content;
    content << stream.rdbuf();
    return std::move(content).str();
}

void write_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    if (is_stream(file)) {
        write_stream(file, file, write);
        return;
    }
    make_folder(folder_of(file));
    const fs::path target = fs::weakly_canonical(fs::absolute(file));
    const fs::path draft = target.parent_path() / fmt::format(".verbena-{:08x}.part", std::random_device()());
    std::error_code ignored;
    try {
        write_stream(draft, file, write);
        if (fs::exists(target)) {
            fs::permissions(draft, fs::status(target).permissions(), ignored);
        }
        if (!flush_to_disk(draft)) {
            throw cannot_write(file);
        }
        std::error_code failure;
        fs::rename(draft, target, failure);
        if (failure) {
            throw Error(phrase("Cannot write %1: %2."), file, failure.message());
        }
    } catch (...) {
        fs::remove(draft, ignored);
        throw;
    }
}

void write_file(const fs::path& file, std::string_view content) {
    write_file(file, [content](std::ostream& stream) { stream << content; });
}

void check_writable(const fs::path& file, Overwrite overwrite) {
    if (is_stream(file)) {
        return;
    }
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw Error(phrase("%1 is a folder; name a file."), file);
    }
    if (overwrite == Overwrite::refuse && fs::exists(file, ignored)) {
        throw FileExists(file);
    }
    make_folder(folder_of(file));
    if (!may_write_in(folder_of(file))) {
        throw cannot_write(file);
    }
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) {
        throw Error(phrase("Cannot make the folder %1: %2."), folder, failure.message());
    }
}

fs::path unused_path(const fs::path& folder, std::string_view name) {
    std::string plain(name);
    std::ranges::replace(plain, '/', '-');
    fs::path candidate = folder / plain;
    for (int number = 2; fs::exists(candidate); ++number) {
        candidate = folder / fmt::format("{}-{}", plain, number);
    }
    return candidate;
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    const std::optional<fs::path> made = make_private_folder(parent / "verbena-");
    if (!made) {
        throw Error(phrase("Cannot make a folder in %1: %2."), parent, last_system_error());
    }
    path_ = *made;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace verbena

#include "inputs/archive.h"

#include "base/error.h"
#include "base/limits.h"
#include "inputs/input_file.h"

#include <zip.h>

#include <algorithm>

namespace verbena {
namespace {

Error damaged_archive(const fs::path& file, const auto& reason) {
    return Error(phrase("%1 cannot be unpacked (%2); download it or pack it again, without a password."), file, reason);
}

zip* open_zip(std::string_view bytes, const fs::path& file) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> cleanup(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip* handle = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (handle == nullptr) {
        zip_source_free(source);
        throw damaged_archive(file, zip_error_strerror(&error));
    }
    return handle;
}

/// Some Windows programs write backslashes.
fs::path member_path(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return fs::path(name).lexically_normal();
}

bool leads_out(const fs::path& member) {
    return member.is_absolute() || (!member.empty() && *member.begin() == "..");
}

} // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Archive::Archive(std::string bytes, fs::path file)
    : bytes_(std::move(bytes)), file_(std::move(file)), handle_(open_zip(bytes_, file_), zip_discard) {
    list_members();
}

void Archive::list_members() {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(handle_.get(), 0));
    if (count > limits::archive_members) {
        throw Error(phrase("%1 holds more files than the limit of %2; pack only those that you need."), file_,
                    limits::archive_members);
    }
    std::uint64_t room = limits::unpacked_bytes;
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t status;
        if (zip_stat_index(handle_.get(), index, 0, &status) != 0) {
            throw damaged_archive(file_, zip_strerror(handle_.get()));
        }
        const fs::path member = member_path(status.name);
        if (leads_out(member)) {
            throw Error(phrase("%1 holds the path %2, which leads out of the archive; pack it again without that."),
                        file_, member);
        }
        if (status.size > room) {
            throw Error(phrase("%1 unpacks to more than the limit of %2 MB; pack only the files that you need."), file_,
                        limits::unpacked_bytes / limits::megabyte);
        }
        room -= status.size;
        if (member.has_filename()) {
            // Of two files with one name, unpacking would leave the later.
            members_[member] = {.index = index, .size = status.size};
        }
    }
}

std::vector<fs::path> Archive::members() const {
    std::vector<fs::path> paths;
    paths.reserve(members_.size());
    for (const auto& [path, member] : members_) {
        paths.push_back(path);
    }
    return paths;
}

std::string Archive::read(const fs::path& member) const {
    const auto found = members_.find(member);
    if (found == members_.end()) {
        throw Error(phrase("%1 holds no file %2."), file_, member);
    }
    const auto [index, size] = found->second;
    check_file_size(size, file_ / member);

    const std::scoped_lock lock(reading_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(handle_.get(), index, 0),
                                                                    zip_fclose);
    if (stream == nullptr) {
        throw damaged_archive(file_ / member, zip_strerror(handle_.get()));
    }
    // The stated size may be false. Reading on to the end also makes the library compare the checksum.
    constexpr std::size_t step = 1U << 18U;
    std::string bytes;
    for (zip_int64_t count = 1; count > 0 && bytes.size() <= size;) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min(done + step, size + 1));
        count = zip_fread(stream.get(), &bytes[done], bytes.size() - done);
        if (count < 0) {
            throw damaged_archive(file_ / member, zip_file_strerror(stream.get()));
        }
        bytes.resize(done + static_cast<std::size_t>(count));
    }
    if (bytes.size() != size) {
        throw damaged_archive(file_ / member, Message(phrase("its size is not the stated one")));
    }
    return bytes;
}

} // namespace verbena

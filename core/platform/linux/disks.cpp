#include "platform/disks.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace verbena {
namespace {

Locking locking_after(int result) {
    if (result == 0) {
        return Locking::taken;
    }
    return errno == EAGAIN || errno == EACCES ? Locking::held_by_another : Locking::unsupported;
}

} // namespace

bool flush_to_disk(const std::filesystem::path& path) {
    return flush_to_disk(Descriptor(path, O_RDONLY));
}

bool flush_to_disk(const Descriptor& file) {
    return ::fsync(file.get()) == 0;
}

bool flush_disk_of(const std::filesystem::path& path) {
    return ::syncfs(Descriptor(path, O_RDONLY).get()) == 0;
}

bool claim_room_past_end(const Descriptor& file, std::uint64_t bytes) {
    const off_t end = ::lseek(file.get(), 0, SEEK_END);
    return ::fallocate(file.get(), FALLOC_FL_KEEP_SIZE, end, static_cast<off_t>(bytes)) == 0 ||
           (errno != ENOSPC && errno != EDQUOT);
}

bool may_write_in(const std::filesystem::path& folder) {
    return ::access(folder.c_str(), W_OK) == 0;
}

bool share_a_disk(const std::filesystem::path& one, const std::filesystem::path& other) {
    struct stat first{};
    struct stat second{};
    return ::stat(one.c_str(), &first) == 0 && ::stat(other.c_str(), &second) == 0 && first.st_dev == second.st_dev;
}

std::optional<std::filesystem::path> make_private_folder(const std::filesystem::path& start) {
    std::string pattern = start.native() + "XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        return std::nullopt;
    }
    return pattern;
}

// These are locks on the open file description. Unlike `flock` they can be tested without being taken, and unlike
// classic record locks they pass to a child and survive the closing of other descriptors of the same file.

Locking lock_whole_file(const Descriptor& file) {
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return locking_after(::fcntl(file.get(), F_OFD_SETLK, &whole_file));
}

bool is_locked_by_another(const Descriptor& file) {
    struct flock whole_file = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    return ::fcntl(file.get(), F_OFD_GETLK, &whole_file) == 0 && whole_file.l_type != F_UNLCK;
}

Locking lock_like_hub_clients(const Descriptor& file) {
    return locking_after(::flock(file.get(), LOCK_EX | LOCK_NB));
}

} // namespace verbena

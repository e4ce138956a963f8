#include "jobs/file_lock.h"

#include "base/error.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace verbena {

// These are locks on the open file description. Unlike `flock` they can be tested without being taken, and unlike
// classic record locks they pass to a child and survive the closing of other descriptors of the same file.

std::optional<Descriptor> open_locked(const fs::path& file) {
    Descriptor descriptor(file, O_WRONLY | O_CREAT | O_APPEND);
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (::fcntl(descriptor.get(), F_OFD_SETLK, &whole_file) == 0) {
        return descriptor;
    }
    if (errno == EAGAIN || errno == EACCES) {
        return std::nullopt;
    }
    throw Error(phrase("Cannot lock %1: %2; keep runs on a drive that supports file locks."), file,
                last_system_error());
}

bool is_locked(const fs::path& file) {
    try {
        const Descriptor descriptor(file, O_RDONLY);
        struct flock whole_file = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
        return ::fcntl(descriptor.get(), F_OFD_GETLK, &whole_file) == 0 && whole_file.l_type != F_UNLCK;
    } catch (const Error&) {
        return false;
    }
}

} // namespace verbena

#include "jobs/file_lock.h"

#include "base/error.h"
#include "platform/descriptors.h"
#include "platform/disks.h"

namespace verbena {

std::optional<Descriptor> open_locked(const fs::path& file) {
    Descriptor descriptor = open_file(file, OpenFor::appending);
    const Locking locking = lock_whole_file(descriptor);
    if (locking == Locking::unsupported) {
        throw Error(phrase("Cannot lock %1: %2; keep runs on a drive that supports file locks."), file,
                    last_system_error());
    }
    return locking == Locking::taken ? std::optional(std::move(descriptor)) : std::nullopt;
}

bool is_locked(const fs::path& file) {
    try {
        return is_locked_by_another(open_file(file, OpenFor::reading));
    } catch (const Error&) {
        return false;
    }
}

} // namespace verbena

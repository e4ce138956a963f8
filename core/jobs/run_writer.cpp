#include "jobs/run_writer.h"

#include "base/error.h"
#include "jobs/file_lock.h"
#include "jobs/resuming.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace verbena {
namespace {

Descriptor take_hold_of(const RunFolder& run) {
    if (!RunFolder::exists_at(run.path())) {
        throw Error(phrase("%1 is not a run folder."), run.path());
    }
    std::optional<Descriptor> events = open_locked(run.events());
    if (!events) {
        throw Error(phrase("Another worker is running %1."), run.path());
    }
    reopen(run);
    return std::move(*events);
}

/// Claims blocks past the end of the file, so that a full disk can still be reported there. Returns false if the disk
/// is full; a drive that cannot claim blocks goes without.
bool keep_room_for_last_word(const Descriptor& events) {
    constexpr off_t room = 16'384;
    return ::fallocate(events.get(), FALLOC_FL_KEEP_SIZE, ::lseek(events.get(), 0, SEEK_END), room) == 0 ||
           (errno != ENOSPC && errno != EDQUOT);
}

} // namespace

RunWriter::RunWriter(const RunFolder& run) : file_(run.events()), events_(take_hold_of(run)) {}

void RunWriter::emit_event(const Event& event) const {
    if (!std::holds_alternative<Finished>(event) && !std::holds_alternative<Failed>(event) &&
        !keep_room_for_last_word(events_)) {
        throw Error(phrase("Cannot write %1: %2."), file_, last_system_error());
    }
    // One appending write a line keeps the lines of several threads apart. Only a full disk makes it short.
    const std::string line = to_line(event) + '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t written = ::write(events_.get(), rest.data(), rest.size());
        if (written < 0) {
            throw Error(phrase("Cannot write %1: %2."), file_, last_system_error());
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
}

} // namespace verbena

#include "jobs/run_writer.h"

#include "base/error.h"
#include "jobs/file_lock.h"
#include "jobs/resuming.h"
#include "platform/descriptors.h"
#include "platform/disks.h"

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

/// Kept past the end of the events, so that a full disk can still be reported there.
constexpr std::uint64_t room_for_last_word = 16'384;

} // namespace

RunWriter::RunWriter(const RunFolder& run) : file_(run.events()), events_(take_hold_of(run)) {}

void RunWriter::emit_event(const Event& event) const {
    if (!std::holds_alternative<Finished>(event) && !std::holds_alternative<Failed>(event) &&
        !claim_room_past_end(events_, room_for_last_word)) {
        throw Error(phrase("Cannot write %1: %2."), file_, last_system_error());
    }
    // One appending write a line keeps the lines of several threads apart. Only a full disk makes it short.
    if (!write_all(events_.get(), to_line(event) + '\n')) {
        throw Error(phrase("Cannot write %1: %2."), file_, last_system_error());
    }
}

} // namespace verbena

#include "queue/enlisting.h"

#include "base/error.h"
#include "jobs/file_lock.h"
#include "jobs/launcher.h"
#include "jobs/posting.h"
#include "jobs/resuming.h"
#include "queue/attendance.h"
#include "queue/wishes.h"
#include "runtime/runtime.h"

#include <thread>

namespace verbena {
namespace {

/// Returns the lock on its log. A job shows as ended a moment before its processes are gone.
Descriptor take_over(const RunFolder& run) {
    for (int attempt = 0; attempt < 500; ++attempt) {
        if (std::optional<Descriptor> log = open_locked(run.log())) {
            run.withdraw_stop();
            release(run);
            forget_desertion(run);
            return std::move(*log);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw Error(phrase("Another worker is running %1."), run.path());
}

} // namespace

Invocation keeper_command() {
    return {.words = {program_folder() / "verbena-cli", "jobs", "keep"}};
}

void require_runtime_for(const BoardEntry& entry) {
    if (!entry.place || !entry.place->server) {
        require_runtime();
    }
}

BoardEntry entry_for(const Placement& placement) {
    // Inside a scheduler's job, the devices that a process sees are already its own.
    BoardEntry entry{.skips_queue = placement.skips_queue || environment("SLURM_JOB_ID")};
    if (!placement.place.empty() && placement.place != this_place) {
        entry.place = find_place(placement.place);
        check_place(*entry.place);
    }
    return entry;
}

void enlist(const RunFolder& run, BoardEntry entry) {
    // A ticket stays, so that the keeper finds the job where it is and does not send it twice.
    write_posting(
        run, {.place = entry.place ? entry.place->name : "", .ticket = read_posting(run).value_or(Posting()).ticket});
    entry.folder = fs::canonical(run.path());
    entry.title = entry.title.empty() ? entry.folder.filename().string() : entry.title;
    entry.waits = entry.takes_turns();
    entry.candidates.clear();
    entry.devices.clear();
    change_board([&entry](Board& board) { board.add(std::move(entry)); });
}

void enlist_again(const RunFolder& run, BoardEntry entry) {
    require_runtime_for(entry);
    const Descriptor log = take_over(run);
    enlist(run, std::move(entry));
    start_detached(keeper_command(), run, log);
}

void restart_unlisted(const RunFolder& run) {
    const Invocation worker = worker_invocation();
    const Descriptor log = take_over(run);
    // Followers must not take the last ending for this one's.
    fs::remove(run.path() / posting_file);
    reopen(run);
    start_detached(worker, run, log);
}

void revive(const RunFolder& run) {
    const auto is_due = [&run] {
        const std::optional<Posting> posting = read_posting(run);
        return posting && posting->can_be_revived();
    };
    // Under the lock it is asked again, since its keeper may have ended in between.
    if (const std::optional<Descriptor> log = is_due() ? open_locked(run.log()) : std::nullopt; log && is_due()) {
        start_detached(keeper_command(), run, *log);
    }
}

} // namespace verbena

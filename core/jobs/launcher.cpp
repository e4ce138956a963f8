#include "jobs/launcher.h"

#include "base/error.h"
#include "jobs/child_process.h"
#include "jobs/events.h"
#include "jobs/file_lock.h"
#include "jobs/launch_mark.h"
#include "platform/descriptors.h"

namespace verbena {
namespace {

void leave_notices(const RunFolder& run, std::span<const Message> notices) {
    std::string lines;
    for (const Message& notice : notices) {
        lines += to_line(Notice{notice}) + '\n';
    }
    write_file(run.events(), lines);
}

void undo_launch(const fs::path& folder, bool folder_existed) {
    std::error_code ignored;
    for (const fs::directory_entry& child : fs::directory_iterator(folder, ignored)) {
        fs::remove(child.path(), ignored);
    }
    if (!folder_existed) {
        fs::remove(folder, ignored);
    }
}

} // namespace

void start_detached(Invocation command, const RunFolder& run, const Descriptor& log) {
    command.words.push_back(fs::absolute(run.path()));
    ChildProcess(command, {.output = log.get(), .errors = log.get()}).release();
}

RunFolder launch_run(const Launch& launch) {
    RunFolder::check_vacant(launch.folder);
    const Invocation command = launch.command ? *launch.command : worker_invocation();
    RunFolder run(launch.folder);
    std::error_code ignored;
    const bool folder_existed = fs::exists(run.path(), ignored);
    make_folder(run.path());
    const Descriptor mark = open_file(launch_mark(run.path()), OpenFor::writing);

    // The log is locked before the folder counts as a run, and the worker inherits the lock with its standard output.
    // So there is no moment at which a run that is starting looks dead, or one whose worker died at once looks alive.
    const std::optional<Descriptor> log = open_locked(run.log());
    if (!log) {
        throw Error(phrase("Another worker is running %1."), run.path());
    }
    try {
        // Of what a killed launch may have left, this alone is not always written anew.
        fs::remove(run.dev_samples(), ignored);
        if (launch.prepare) {
            launch.prepare(run);
        }
        leave_notices(run, launch.notices);
        run.store_job(launch.job);
        fs::remove(launch_mark(run.path()), ignored);
        start_detached(command, run, *log);
    } catch (...) {
        undo_launch(run.path(), folder_existed);
        throw;
    }
    return run;
}

} // namespace verbena

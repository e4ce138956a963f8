#include "jobs/launcher.h"

#include "base/error.h"
#include "jobs/child_process.h"
#include "jobs/events.h"
#include "jobs/file_lock.h"
#include "jobs/launch_mark.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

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

fs::path worker_program() {
    return program_folder() / "verbena-worker";
}

std::map<std::string, std::string> worker_variables() {
    // OpenMP reads this before `main`. Left alone, LibTorch's threads spin for milliseconds while they wait, and
    // training is ten times slower whenever another program wants one of the cores.
    return {{"GOMP_SPINCOUNT", environment("GOMP_SPINCOUNT").value_or("2000")}};
}

void become_worker(const RunFolder& run) {
    for (const auto& [name, value] : worker_variables()) {
        ::setenv(name.c_str(), value.c_str(), /*replace=*/1);
    }
    const fs::path program = worker_program();
    ::execl(program.c_str(), program.c_str(), fs::absolute(run.path()).c_str(), nullptr);
    throw Error(phrase("Cannot start %1: %2; it must lie beside Verbena's other programs."), program,
                last_system_error());
}

void start_detached(std::vector<std::string> command, const RunFolder& run, const Descriptor& log) {
    command.push_back(fs::absolute(run.path()));
    ChildProcess({.words = std::move(command), .variables = worker_variables()},
                 {.output = log.get(), .errors = log.get()})
        .release();
}

RunFolder launch_run(const Launch& launch) {
    RunFolder::check_vacant(launch.folder);
    RunFolder run(launch.folder);
    std::error_code ignored;
    const bool folder_existed = fs::exists(run.path(), ignored);
    make_folder(run.path());
    const Descriptor mark(launch_mark(run.path()), O_WRONLY | O_CREAT);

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
        start_detached(launch.command, run, *log);
    } catch (...) {
        undo_launch(run.path(), folder_existed);
        throw;
    }
    return run;
}

} // namespace verbena

#include "jobs/launcher.h"

#include "base/error.h"
#include "jobs/events.h"
#include "jobs/file_lock.h"
#include "jobs/resuming.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

namespace verbena {
namespace {

/// The caller's variables, and a default that OpenMP reads before `main`. Left alone, LibTorch's threads spin for
/// milliseconds while they wait, and training is ten times slower whenever another program wants one of the cores.
std::vector<char*> worker_environment() {
    static std::string brief_spinning = "GOMP_SPINCOUNT=2000";
    std::vector<char*> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.push_back(*variable);
    }
    if (!environment("GOMP_SPINCOUNT")) {
        variables.push_back(brief_spinning.data());
    }
    variables.push_back(nullptr);
    return variables;
}

pid_t spawn_detached(const fs::path& program, const fs::path& argument, const Descriptor& output) {
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, output.get(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output.get(), STDERR_FILENO);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    // Signals that the caller blocks or ignores would otherwise stay so in the worker.
    sigset_t no_signals;
    sigset_t all_signals;
    ::sigemptyset(&no_signals);
    ::sigfillset(&all_signals);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &no_signals);
    ::posix_spawnattr_setsigdefault(&attributes, &all_signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    std::string name = program;
    std::string word = argument;
    const std::array<char*, 3> words{name.data(), word.data(), nullptr};
    pid_t child = 0;
    const int failure =
        ::posix_spawn(&child, name.c_str(), &files, &attributes, words.data(), worker_environment().data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw Error(phrase("Cannot start %1: %2; it must lie beside Verbena's other programs."), program,
                    std::generic_category().message(failure));
    }
    return child;
}

/// Keeps the child from staying a zombie. If the caller ends first, the system takes over.
void reap_in_background(pid_t child) {
    std::thread([child] {
        while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
        }
    }).detach();
}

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

RunFolder launch_run(const Launch& launch) {
    RunFolder::check_vacant(launch.folder);
    RunFolder run(launch.folder);
    std::error_code ignored;
    const bool folder_existed = fs::exists(run.path(), ignored);
    make_folder(run.path());

    // The log is locked before the folder counts as a run, and the worker inherits the lock with its standard output.
    // So there is no moment at which a run that is starting looks dead, or one whose worker died at once looks alive.
    const std::optional<Descriptor> log = open_locked(run.log());
    if (!log) {
        throw Error(phrase("Another worker is running %1."), run.path());
    }
    try {
        if (launch.prepare) {
            launch.prepare(run);
        }
        leave_notices(run, launch.notices);
        run.store_job(launch.job);
        reap_in_background(spawn_detached(launch.program, fs::absolute(run.path()), *log));
    } catch (...) {
        undo_launch(run.path(), folder_existed);
        throw;
    }
    return run;
}

void resume_run(const RunFolder& run) {
    // A worker holds on to the log for a moment after its last word.
    constexpr int most_looks = 500;
    std::optional<Descriptor> log = open_locked(run.log());
    for (int looks = 0; !log && looks < most_looks && !is_at_work(run); ++looks) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        log = open_locked(run.log());
    }
    if (!log || is_locked(run.events())) {
        throw Error(phrase("Another worker is running %1."), run.path());
    }
    reopen(run);
    run.withdraw_stop();
    reap_in_background(spawn_detached(worker_program(), fs::absolute(run.path()), *log));
}

} // namespace verbena

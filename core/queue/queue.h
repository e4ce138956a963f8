// The user's jobs on this machine: who waits, who works, and what can be done to each. There is no daemon. Each job
// has a keeper, a process that lives only as long as the job does.
//
// These functions write a few small files and never touch the network. `RunFollower` shows what comes of them.
#pragma once

#include "jobs/launcher.h"
#include "jobs/run_follower.h"

namespace verbena {

/// Refuses a place that does not exist, before any work is done for it.
void check_placement(const Placement& placement);

/// Makes the run, and has it done where its job's `Hardware::placement` says, once a device is free there.
RunFolder submit_run(const Launch& launch);

/// A command of `verbena-cli` that outlives its caller, such as an experiment. It holds no device itself; the
/// trainings that it starts queue as any do. Stopping it sends SIGTERM, and resuming it runs the command again.
struct Errand {
    std::string title;
    /// What follows `verbena-cli`.
    std::vector<std::string> words;
    /// What it works on, such as an experiment's folder. A new errand for it takes the place of one that has ended,
    /// and is refused while that is active.
    fs::path subject;
};

/// The folder is followed, stopped and resumed as a run's is. Its status's `note` is the command's latest remark.
RunFolder start_errand(const Errand& errand);
/// Where the errand for `subject` is, if there is or was one.
RunFolder errand_folder(const fs::path& subject);

struct ListedJob {
    /// What commands call it. It is never used twice.
    std::int64_t id = 0;
    RunFolder run;
    /// The run's name, or the errand's title.
    std::string title;
    /// Those of this machine that it was given, such as `cpu` or `cuda:1`.
    std::vector<std::string> devices;
    bool is_errand = false;
    /// It waits for them in the queue, and so can be moved.
    bool takes_turns = false;
};

/// In the order of the queue, with those that have ended. A job whose folder is gone is left out.
std::vector<ListedJob> list_jobs();

/// Gives a new keeper to each job that lost its own, as by a restart, while it waited or was on another machine. A
/// job that was at work here stays interrupted until it is resumed.
void revive_jobs();

enum class JobControl : std::uint8_t {
    /// Saves, gives up the device and keeps its place in the queue.
    pause,
    /// Goes on after a pause, or from the last saved state of a job that ended early.
    resume,
    /// Saves and ends.
    stop,
    /// Ends at once. What was saved before stays.
    cancel,
};
template <>
inline constexpr std::array enum_names<JobControl>{"pause", "resume", "stop", "cancel"};

bool applies_to(JobControl control, RunState state);

/// Refuses a control that does not apply. The run need not have been in the queue before.
void control_job(const RunFolder& run, JobControl control);

/// Resumes a job that has ended early, somewhere else than before.
void resume_job(const RunFolder& run, const Placement& placement);

/// Puts a waiting or paused job at `position`, from 0, among the jobs that wait for this machine's devices.
void move_job(const RunFolder& run, std::size_t position);

} // namespace verbena

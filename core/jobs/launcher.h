// Makes a run and starts its worker on this machine, at once. Trainings go through `queue/queue.h`.
#pragma once

#include "base/message.h"
#include "jobs/run_folder.h"

#include <functional>

namespace verbena {

/// `verbena-worker`, beside the running program.
fs::path worker_program();

/// What a worker needs in its environment, wherever it is started.
std::map<std::string, std::string> worker_variables();

/// Replaces this process by a worker on `run`.
[[noreturn]] void become_worker(const RunFolder& run);

struct Launch {
    /// Must be new or empty.
    fs::path folder;
    Job job;
    /// Writes the run's inputs.
    std::function<void(const RunFolder&)> prepare;
    /// The run's first events.
    std::vector<Message> notices;
    /// What does the job. It gets the run's folder as a last word.
    std::vector<std::string> command{worker_program()};
};

/// The worker gets a session of its own, so it outlives the caller and Ctrl+C does not reach it. Followers see the run
/// as active from the moment that it exists until the worker ends. A launch that fails leaves the folder as it was.
RunFolder launch_run(const Launch& launch);

/// The last step of a launch. The process prints to `log`, and so holds its lock for as long as it lives.
void start_detached(std::vector<std::string> command, const RunFolder& run, const Descriptor& log);

} // namespace verbena

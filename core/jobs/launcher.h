// Makes a run and starts its worker on this machine, at once. Trainings go through `queue/queue.h`.
#pragma once

#include "base/message.h"
#include "jobs/run_folder.h"
#include "jobs/worker.h"

#include <functional>

namespace verbena {

struct Launch {
    /// Must be new or empty.
    fs::path folder;
    Job job;
    /// Writes the run's inputs.
    std::function<void(const RunFolder&)> prepare;
    /// The run's first events.
    std::vector<Message> notices;
    /// What does the job, if not the plain worker. It gets the run's folder as a last word.
    std::optional<Invocation> command;
};

/// The worker gets a session of its own, so it outlives the caller and Ctrl+C does not reach it. Followers see the run
/// as active from the moment that it exists until the worker ends. A launch that fails leaves the folder as it was.
RunFolder launch_run(const Launch& launch);

/// The last step of a launch. The process prints to `log`, and so holds its lock for as long as it lives.
void start_detached(Invocation command, const RunFolder& run, const Descriptor& log);

} // namespace verbena

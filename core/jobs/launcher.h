// Makes a run and starts its worker on this machine.
#pragma once

#include "base/message.h"
#include "jobs/run_folder.h"

#include <functional>

namespace verbena {

/// `verbena-worker`, beside the running program.
fs::path worker_program();

struct Launch {
    /// Must be new or empty.
    fs::path folder;
    Job job;
    /// Writes the run's inputs.
    std::function<void(const RunFolder&)> prepare;
    /// The run's first events.
    std::vector<Message> notices;
    fs::path program = worker_program();
};

/// The worker gets a session of its own, so it outlives the caller and Ctrl+C does not reach it. Followers see the run
/// as active from the moment that it exists until the worker ends. A launch that fails leaves the folder as it was.
RunFolder launch_run(const Launch& launch);

/// Starts a worker again on a run that `can_resume`.
void resume_run(const RunFolder& run);

} // namespace verbena

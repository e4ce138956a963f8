// Follows a run from outside, by its events and its lock, whoever started the worker.
#pragma once

#include "jobs/events.h"
#include "jobs/run_folder.h"
#include "jobs/run_state.h"

#include <vector>

namespace verbena {

/// All that a run's events have said so far.
struct RunStatus {
    RunState state = RunState::loading;
    std::optional<Started> started;
    std::vector<Message> notices;
    std::vector<Trained> steps;
    std::vector<Checkpointed> checkpoints;
    std::optional<Generated> generated;
    std::optional<Finished> finished;
    /// Why, for a failed or interrupted run.
    Message failure;
    /// The place that it runs or ran at; empty for this machine.
    std::string place;
    /// What its keeper has to add to the state, such as what it waits for.
    Message note;
};

class RunFollower {
public:
    explicit RunFollower(RunFolder run) : run_(std::move(run)) {}

    const RunFolder& run() const { return run_; }
    const RunStatus& status() const { return status_; }

    /// Reads what is new, leaving a torn last line for later. Never waits. Returns whether the status changed.
    bool update();

private:
    bool read_new_events();
    RunState current_state(bool worker_is_alive) const;

    RunFolder run_;
    RunStatus status_;
    std::uintmax_t read_bytes_ = 0;
};

/// One look at whether the run is active.
bool is_at_work(const RunFolder& run);

} // namespace verbena

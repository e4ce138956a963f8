// Follows a run from outside, by its events, its lock and its keeper's posting, whoever started the worker.
#pragma once

#include "jobs/events.h"
#include "jobs/posting.h"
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

    /// The one whose weights the run has kept. Without any, it has no step and no figures.
    Checkpointed kept_checkpoint() const;
};

class RunFollower {
public:
    explicit RunFollower(RunFolder run) : run_(std::move(run)) {}
    /// One that passes over all but the last events, so that a look at a long run is quick.
    static RunFollower from_near_end(RunFolder run);

    const RunFolder& run() const { return run_; }
    const RunStatus& status() const { return status_; }
    /// The `Finished` or `Failed` that the events end in. The run may not have ended yet: its keeper may be fetching
    /// it.
    const std::optional<Event>& last_word() const { return last_word_; }

    /// Reads what is new, leaving a torn last line for later. Never waits. Returns whether the status changed.
    bool update();

private:
    bool read_new_events();
    RunState current_state(bool is_alive, const std::optional<Posting>& posting) const;
    RunState state_at_work() const;
    Message current_failure(const std::optional<Posting>& posting) const;

    RunFolder run_;
    RunStatus status_;
    std::optional<Event> last_word_;
    std::uintmax_t read_bytes_ = 0;
};

RunState state_after(const Event& last_word);

/// One look at whether the run is active.
bool is_at_work(const RunFolder& run);

/// The last lines of a log, within `most_bytes`.
std::string tail_of(const fs::path& log, std::uintmax_t most_bytes);
/// The last one that is not blank.
std::string last_line_of(const fs::path& log);

} // namespace verbena

// The user's jobs at a glance, for the `jobs` command and the Jobs view.
#pragma once

#include "queue/queue.h"

#include <map>

namespace verbena {

struct JobSummary {
    /// Its id is 0 for a run that is not in the queue.
    ListedJob job;
    RunState state{};
    /// Empty for this machine.
    std::string place;
    /// From 0, among the jobs that wait for this machine's devices.
    std::optional<std::size_t> position;
    std::optional<Trained> latest;
    /// What it waits for or does, or why it ended.
    Message detail;

    /// The place, or the devices that it holds here.
    std::string where() const;
};

JobSummary summarise(ListedJob job, const RunStatus& status);

/// Keeps its followers from one look to the next, so that looking often costs little.
class JobsOverview {
public:
    /// Those at work first, then those that wait in their order, then those that have ended, the newest first.
    std::vector<JobSummary> look();

private:
    std::map<fs::path, RunFollower> followers_;
};

/// By its id, its run's folder, or a name that only one job has.
JobSummary find_job(const std::string& name);
JobSummary find_job(const RunFolder& run);

} // namespace verbena

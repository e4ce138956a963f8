#include "actions/jobs/overview.h"

#include "base/error.h"
#include "queue/places.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

bool is_waiting(RunState state) {
    return state == RunState::queued || state == RunState::paused;
}

std::pair<int, std::int64_t> rank_in_overview(const JobSummary& summary) {
    if (!is_active(summary.state)) {
        return {2, -summary.job.id};
    }
    return {is_waiting(summary.state) ? 1 : 0, 0};
}

} // namespace

std::string JobSummary::where() const {
    if (!place.empty()) {
        return place;
    }
    const bool holds_devices = is_active(state) && !job.devices.empty();
    return holds_devices ? fmt::to_string(fmt::join(job.devices, ", ")) : std::string(this_place);
}

JobSummary summarise(ListedJob job, const RunStatus& status) {
    return {.job = std::move(job),
            .state = status.state,
            .place = status.place,
            .latest = status.steps.empty() ? std::nullopt : std::optional(status.steps.back()),
            .detail = is_active(status.state) ? status.note : status.failure};
}

std::vector<JobSummary> JobsOverview::look() {
    std::map<fs::path, RunFollower> earlier = std::exchange(followers_, {});
    std::vector<JobSummary> summaries;
    std::size_t waiting = 0;
    for (const ListedJob& job : list_jobs()) {
        followers_.insert(earlier.extract(job.run.path()));
        RunFollower& follower =
            followers_.try_emplace(job.run.path(), RunFollower::from_near_end(job.run)).first->second;
        follower.update();
        JobSummary& summary = summaries.emplace_back(summarise(job, follower.status()));
        if (job.takes_turns && is_waiting(summary.state)) {
            summary.position = waiting++;
        }
    }
    std::ranges::stable_sort(summaries, {}, rank_in_overview);
    return summaries;
}

JobSummary find_job(const std::string& name) {
    const std::vector<JobSummary> all = JobsOverview().look();
    std::error_code missing;
    for (const JobSummary& summary : all) {
        if (std::to_string(summary.job.id) == name) {
            return summary;
        }
    }
    for (const JobSummary& summary : all) {
        if (fs::equivalent(summary.job.run.path(), name, missing)) {
            return summary;
        }
    }
    if (RunFolder::exists_at(name)) {
        RunFollower follower = RunFollower::from_near_end(RunFolder(fs::canonical(name)));
        follower.update();
        return summarise({.run = follower.run(), .title = follower.run().name()}, follower.status());
    }
    const auto has_name = [&name](const JobSummary& summary) { return summary.job.title == name; };
    const std::ptrdiff_t count = std::ranges::count_if(all, has_name);
    if (count != 1) {
        throw Error(count == 0
                        ? phrase("There is no job \"%1\"; give a run's folder, or a number from verbena-cli jobs.")
                        : phrase("Several jobs are called \"%1\"; give its number from verbena-cli jobs."),
                    name);
    }
    return *std::ranges::find_if(all, has_name);
}

JobSummary find_job(const RunFolder& run) {
    return find_job(fs::absolute(run.path()).string());
}

} // namespace verbena

#include "document/runs.h"

#include <algorithm>
#include <chrono>

namespace verbena {
namespace {

constexpr std::chrono::milliseconds polling_interval{400};

const fs::path& folder_of(const RunFollower& follower) {
    return follower.run().path();
}

/// A run that is being deleted or copied cannot be read for a moment, so a failure waits for the next look.
bool try_to_update(RunFollower& follower) {
    try {
        return follower.update();
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace

std::optional<TrainingJob> training_job_of(const RunFolder& run) {
    try {
        return std::get<TrainingJob>(run.job());
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

Runs::Runs(fs::path folder, QObject* parent) : QObject(parent), folder_(std::move(folder)) {
    connect(&timer_, &QTimer::timeout, this, &Runs::refresh);
    timer_.start(polling_interval);
    refresh();
}

void Runs::refresh() {
    refresh_list();
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        const bool was_active = is_active(runs_[index].status().state);
        if (!try_to_update(runs_[index])) {
            continue;
        }
        Q_EMIT status_changed(index);
        if (was_active && !is_active(runs_[index].status().state)) {
            Q_EMIT ended(index);
        }
    }
}

void Runs::refresh_list() {
    std::vector<RunFolder> found;
    try {
        found = list_runs(folder_);
    } catch (const std::exception&) {
        return;
    }
    if (std::ranges::equal(found, runs_, {}, &RunFolder::path, folder_of)) {
        return;
    }

    std::vector<RunFollower> followers;
    for (const RunFolder& run : found) {
        const auto known = std::ranges::find(runs_, run.path(), folder_of);
        if (known != runs_.end()) {
            followers.push_back(*known);
        } else {
            // Read before anyone hears of it, so that a run that ended long ago is not announced as ending now.
            try_to_update(followers.emplace_back(run));
        }
    }
    runs_ = std::move(followers);
    Q_EMIT list_changed();
}

} // namespace verbena

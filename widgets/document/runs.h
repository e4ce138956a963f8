// A project's training runs, followed live, including those that were started before the window was.
#pragma once

#include "jobs/run_follower.h"

#include <QObject>
#include <QTimer>

#include <vector>

namespace verbena {

/// Nothing for a run that generates, or whose job cannot be read.
std::optional<TrainingJob> training_job_of(const RunFolder& run);

/// Whether the run has ended and left a model. One that is still training may replace its model at any moment.
inline bool has_usable_model(const RunFollower& follower) {
    return !is_active(follower.status().state) && follower.run().has_model();
}

class Runs : public QObject {
    Q_OBJECT

public:
    explicit Runs(fs::path folder, QObject* parent = nullptr);

    /// Oldest first.
    const std::vector<RunFollower>& all() const { return runs_; }

    /// Looks now, without waiting for the timer.
    void refresh();

Q_SIGNALS:
    /// A run came or went.
    void list_changed();
    void status_changed(std::size_t index);
    /// A run that was active has ended, in any way.
    void ended(std::size_t index);

private:
    void refresh_list();

    fs::path folder_;
    std::vector<RunFollower> runs_;
    QTimer timer_;
};

} // namespace verbena

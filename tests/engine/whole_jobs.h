#pragma once

#include "jobs/run_follower.h"
#include "pipeline/run_job.h"

namespace verbena {

inline bool never() {
    return false;
}

/// Does the run's job in this process.
inline RunStatus status_after(const RunFolder& run, const std::function<bool()>& is_signalled = never) {
    run_job(run, is_signalled);
    RunFollower follower(run);
    follower.update();
    return follower.status();
}

} // namespace verbena

// A training that was stopped, killed or has failed goes on in its own folder, from the state that it last saved.
#pragma once

#include "jobs/run_follower.h"

namespace verbena {

/// Whether the run is a training that has ended before its end. One without a saved state goes on from step 0.
bool can_resume(const RunFolder& run, RunState state);

/// The step that the run would go on from.
std::int64_t saved_step(const RunFolder& run);

/// Takes back the run's last word and any request to stop, so that followers see it as loading again. Whoever starts a
/// worker on an existing run calls this first, while it holds the lock on the log. A worker does it for itself if
/// nobody has. It does nothing to a run on which no work has been done since, and refuses one that has finished.
void reopen(const RunFolder& run);

} // namespace verbena

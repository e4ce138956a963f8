// The worker's whole task: one run's job, from its folder to its last event.
#pragma once

#include "jobs/run_folder.h"

#include <functional>

namespace verbena {

/// Ends the run's events with `Finished` or `Failed`, and returns whether it was the first. `is_signalled` is a second
/// way to ask for a stop, beside the run's own. Throws only if the run cannot be taken at all.
bool run_job(const RunFolder& run, const std::function<bool()>& is_signalled);

} // namespace verbena

// A keeper sees one job through: it waits for its turn, starts its worker here or elsewhere, and tells how it ended.
#pragma once

#include "jobs/run_folder.h"

namespace verbena {

/// All that `verbena-cli jobs keep RUN` does. Its standard output is the run's log, with the lock on it.
void keep_job(const RunFolder& run);

} // namespace verbena

// Finds out whether a place would work, before a job depends on it.
#pragma once

#include "base/monitor.h"
#include "queue/places.h"

namespace verbena {

/// Logs in, copies a file there, starts the worker, and asks Slurm whether it would take a job, as far as each applies.
/// Returns a sentence for each thing that works, and throws the first that does not. It submits no job.
std::vector<Message> test_place(const JobPlace& place, const Monitor& monitor);

} // namespace verbena

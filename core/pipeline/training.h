#pragma once

#include "pipeline/workplace.h"

namespace verbena {

/// Goes on from the run's saved state, if it has one.
/// Trains until the job's length is reached or a stop is asked for, and either way ends with a checkpoint.
Finished perform(const TrainingJob& job, const Workplace& workplace);

Finished perform(const MergeJob& job, const Workplace& workplace);

} // namespace verbena

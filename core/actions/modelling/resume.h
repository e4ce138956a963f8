// Goes on with a training that ended early.
#pragma once

#include "actions/modelling/train.h"

namespace verbena {

/// Has the run go on as it was set up, unless it has finished or is still at work. Refuses a job that is no training.
void resume_training(const RunFolder& run, const Placement& placement, const Monitor& monitor);

/// The same for a run that should be the plan's training. It refuses any other with the differences. What gives the
/// same updates may differ, and is taken from the plan: the device, the ranks, accumulation and gradient checkpointing.
void resume_training(const RunFolder& run, const TrainingPlan& plan, const Monitor& monitor);

} // namespace verbena

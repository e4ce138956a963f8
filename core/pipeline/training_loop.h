// The loop of training: take a step, then ask whether to report, to take a checkpoint and to go on.
#pragma once

#include "pipeline/checkpoints.h"

namespace verbena {

Finished train(Trainer& trainer, std::span<const Example> examples, const TrainingSettings& settings,
               Checkpoints& checkpoints, const Workplace& workplace);

} // namespace verbena

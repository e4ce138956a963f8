// The loop of training: take a step, then ask whether to report, to take a checkpoint, to save and to go on.
#pragma once

#include "pipeline/batch_stream.h"
#include "pipeline/training_state.h"

namespace verbena {

/// What each rank brings to the loop.
struct Training {
    Trainer* trainer = nullptr;
    BatchStream batches;
    TrainingState state;
    Backend backend;
    /// Null for a worker that is on its own.
    const RankGroup* ranks = nullptr;
};

/// For the first rank, which makes every decision.
Finished lead_training(Training training, const TrainingJob& job, Checkpoints& checkpoints, const Workplace& workplace);

/// For the others, which only take the steps that it calls for.
void assist_training(Training training, const std::stop_token& stop);

} // namespace verbena

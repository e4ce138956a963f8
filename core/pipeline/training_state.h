// Where a training stands, and the copy of that in the run's `state/` from which it can go on.
//
// The order of samples, the learning rate and what is dropped out all follow from the step, so none of them is stored.
#pragma once

#include "pipeline/checkpoints.h"

namespace verbena {

struct TrainingState {
    std::int64_t steps = 0;
    std::int64_t samples = 0;
    std::size_t tokens = 0;
    /// From 0 to 1.
    double progress = 0;
    double seconds = 0;
    /// Without checkpoints and saving.
    double seconds_in_steps = 0;
    /// Those of the latest steps.
    std::vector<float> losses;
    CheckpointHistory checkpoints;
    Thrift thrift;
    /// Of the examples' tokens.
    std::uint64_t fingerprint = 0;

    bool has_ended() const { return progress >= 1; }
};

std::uint64_t fingerprint_of(std::span<const Example> examples);

/// That of step 0 if the run has saved none.
TrainingState read_state(const RunFolder& run);

/// Brings a new trainer to where `state` was saved.
void load_state(Trainer& trainer, const RunFolder& run, const TrainingState& state);
/// Does the same for the run's model, and clears away what a killed worker was writing.
void restore_run(const RunFolder& run, const TrainingState& state);

/// Wherever it is killed or fails, it leaves this state or the one before. Of a training that has ended, it keeps only
/// the record.
void save_state(const Trainer& trainer, const RunFolder& run, const TrainingState& state);

} // namespace verbena

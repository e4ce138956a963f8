// Reads a training's samples with the vocabulary that the worker would have.
#pragma once

#include "estimates/workload.h"

namespace verbena {

/// Goes by a few thousand of the samples, evenly spread, and the longest. There is at least one.
Workload measure_workload(const TrainingJob& job, std::span<const Sample> train, std::span<const Sample> dev);

struct CountedSample {
    Sample sample;
    TokenCounts tokens;
};

/// The very samples of the first step. It has to read them all, which takes a large corpus some seconds.
std::vector<CountedSample> first_batch(const TrainingJob& job, std::span<const Sample> train);

} // namespace verbena

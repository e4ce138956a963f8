// The most memory that a training holds at once, and the most disk, in bytes.
#pragma once

#include "estimates/workload.h"

namespace verbena {

/// On each card, or for all ranks together on a CPU.
double peak_memory(const Workload& workload, const TrainingSettings& settings, const Platform& platform);

/// `settings` with the least accumulation, doubling from their own, at which they fit the platform's memory. Nothing
/// if they do not even with one sample at a time.
std::optional<TrainingSettings> split_to_fit(const Workload& workload, TrainingSettings settings,
                                             const Platform& platform);

/// Of the run's folder, at the moment when a new checkpoint and state lie beside the old ones.
double peak_disk(const Workload& workload, const TrainingSettings& settings);

} // namespace verbena

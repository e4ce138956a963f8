// Why a training does not fit the memory or the disk, and the settings with which it would.
#pragma once

#include "estimates/workload.h"
#include "recipes/overrides.h"

namespace verbena {

struct Refusal {
    Message reason;
    /// With these it fits. Empty if it takes another model, or room.
    RecipeSettings remedy;
};

/// For settings that do not fit however their batch is split.
Refusal refusal_for_memory(const Workload& workload, TrainingSettings settings, const Platform& platform);

/// In bytes.
struct DiskNeed {
    double for_run = 0;
    /// The model's weights, if they are yet to be fetched.
    double for_download = 0;
    /// What the run may take of its disk, after any download to the same one. Nothing if the system does not say.
    std::optional<double> room_for_run;
    std::optional<double> room_for_download;
};

DiskNeed disk_need(const Workload& workload, const TrainingSettings& settings, const fs::path& out, bool downloads);

/// Nothing if there is room.
std::optional<Refusal> refusal_for_disk(const Workload& workload, TrainingSettings settings, const DiskNeed& disk);

/// Such as `2.4 GB`.
Message spell_size(double bytes);

} // namespace verbena

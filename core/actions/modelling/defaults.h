// The settings that Verbena picks for training when the user picks none.
#pragma once

#include "jobs/job.h"

namespace verbena {

/// For fine-tuning a pretrained model with that many weights.
TrainingSettings pretrained_defaults(std::int64_t parameters);

/// For the tiny model that is trained from scratch.
TrainingSettings scratch_defaults();

/// An adapter starts at zero and has few weights, so it takes a higher rate than its model would.
TrainingSettings lora_defaults(std::int64_t parameters);

} // namespace verbena

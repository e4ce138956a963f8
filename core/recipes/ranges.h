// The ranges in which settings make sense.
#pragma once

#include "base/usage_error.h"
#include "jobs/job.h"
#include "prompts/split_plan.h"

namespace verbena {

struct Recipe;

/// Each throws a `UsageError` that names the first setting out of range.
void check_settings(const TrainingSettings& settings);
void check_settings(const DecodingSettings& settings);
void check_settings(const SplitSettings& settings);
void check_settings(const Recipe& recipe);

} // namespace verbena

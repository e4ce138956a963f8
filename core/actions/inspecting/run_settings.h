// What a training run was set to do, and where several runs differ.
#pragma once

#include "jobs/run_follower.h"
#include "recipes/recipe.h"

namespace verbena {

/// The recipe that trains the same again, for the user to change.
Recipe recipe_like(const RunFolder& run);

/// The command that started the run, or else one that does the same with the project that holds it or its own samples.
std::string command_of(const RunFolder& run);

struct RunSetting {
    /// A recipe's key, or a name such as `data_hash`.
    std::string key;
    Message title;
    /// One for each run.
    std::vector<std::string> values;
};

/// The model and its revision, the data's hash, the seed, the version and the hardware, and then the settings that
/// are not Verbena's defaults.
std::vector<RunSetting> details_of(const RunFollower& run);

/// All of those in which the runs differ.
std::vector<RunSetting> differences_among(std::span<const RunFollower> runs);

} // namespace verbena

// A trial of corrections: the same recipe is trained with and without them under several seeds, and both are scored
// on entries that neither has seen.
#pragma once

#include "actions/recipes/experiment.h"
#include "actions/recipes/orders.h"
#include "actions/trial/verdict.h"

namespace verbena {

inline constexpr std::int64_t fewest_trial_seeds = 2;
inline constexpr std::int64_t most_trial_seeds = 20;

struct TrialOrder {
    /// Its `out` is the trial's folder, which is laid out as an experiment's.
    TrainingOrder training;
    /// They count up from the recipe's.
    std::int64_t seeds = 3;
    /// Test entries that overlap the training data are left out, and not refused.
    bool drops_overlap = false;
};

/// Where a project keeps its trial, unless the user names a folder.
inline fs::path trial_folder(const fs::path& project) {
    return project / "trial";
}

CommandLine trial_command_line(const TrialOrder& order, const fs::path& project);

/// A trial that has passed every check.
struct TrialPlan {
    /// The recipe without corrections, and then with them.
    ExperimentGrid grid;
    /// Its test entries are those that judge.
    RecipeData data;
    /// The samples of an epoch with corrections, and how many of them are not there without.
    std::size_t samples = 0;
    std::size_t corrected_samples = 0;
    std::vector<Message> notices;
};

/// Refuses a trial that could not be fair: one without corrections or test entries, with test entries that overlap
/// the training data, or with a length in minutes. It downloads and writes nothing.
TrialPlan plan_trial(const TrialOrder& order, RecipeData data, const Monitor& monitor);

struct TrialResult {
    std::vector<ExperimentCell> cells;
    /// Unless a cell has failed, or the monitor stopped. The same order then continues.
    std::optional<TrialVerdict> verdict;
};

TrialResult run_trial(const TrialOrder& order, RecipeData data, const CellListener& on_change, const Monitor& monitor);

} // namespace verbena

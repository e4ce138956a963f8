// A training or an experiment as a user asks for it: recipes by name, and settings over them. Each gives both a request
// and the command that does the same.
#pragma once

#include "actions/modelling/command_lines.h"
#include "actions/recipes/experiment.h"
#include "recipes/overrides.h"
#include "recipes/read_recipe.h"

namespace verbena {

struct TrainingOrder {
    /// Empty for plain training.
    std::string recipe;
    RecipeSettings settings;
    /// Empty for the recipe's own.
    std::string language;
    fs::path out;
    Hardware hardware;
};

RecipeRequest request_for(const TrainingOrder& order, const StoredRecipes& stored);
/// `command` is one that takes the flags of `train`.
CommandLine command_line_of(std::string_view command, const TrainingOrder& order, const fs::path& data);
std::string train_command_line(const TrainingOrder& order, const fs::path& project);

/// The axes are spelled as on the command line.
struct ExperimentOrder {
    std::vector<std::string> recipes;
    RecipeSettings settings;
    std::vector<std::string> languages;
    std::vector<std::string> splits;
    std::vector<std::string> seeds;
};

ExperimentGrid grid_for(const ExperimentOrder& order, const StoredRecipes& stored);
CommandLine experiment_command_line(const ExperimentOrder& order, const fs::path& project);

} // namespace verbena

// Follows a recipe up to a trained model.
#pragma once

#include "actions/recipes/mixture.h"

namespace verbena {

/// `language`, or else the recipe's own. Empty if there is neither.
std::string language_for(const Recipe& recipe, const std::optional<std::string>& language);

/// Downloads its small files.
void check_model_exists(const Recipe& recipe, const Monitor& monitor);

/// A training that is ready to start.
struct RecipeTraining {
    TrainingPlan plan;
    /// Equal for two recipes that train the same model, as one with splitting and one without do.
    std::string key;
};

RecipeTraining plan_recipe_training(const Recipe& recipe, TrainingPairs pairs, const StepContext& context);

/// The newest run directly below `runs` that has this key, and has either finished or is still running; or else
/// the newest that can be resumed.
std::optional<RunFollower> find_training(const fs::path& runs, const std::string& key);

struct RecipeRequest {
    Recipe recipe;
    std::optional<std::string> language;
    /// The run's folder.
    fs::path out;
    /// `replace` also has a finished training done again.
    Overwrite overwrite = Overwrite::refuse;
    /// A run at `out` goes on, and must be this training. Without one, training starts as usual.
    bool resumes = false;
    /// The command that asks for this, which the run keeps. May be empty.
    std::string command;
};

/// In the run's folder.
inline constexpr const char* run_command_file = "command.txt";

/// Runs the steps before training, and starts that. For a named recipe, a finished run of the same training at `out` is
/// returned as it is, and one beside `out` is copied there. One at `out` that ended early goes on.
RunFolder start_recipe(const RecipeRequest& request, const RecipeData& data, const StepContext& context);

struct RecipePreview {
    /// Up to training.
    std::vector<StepReport> steps;
    Mixture mixture;
    std::vector<Message> warnings;
};

/// What `start_recipe` would do and reuse. It downloads, translates and writes nothing.
RecipePreview preview_recipe(const RecipeRequest& request, const RecipeData& data, StepContext context);

} // namespace verbena

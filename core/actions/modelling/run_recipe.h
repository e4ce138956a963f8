// What a run remembers of the recipe that it was trained by.
#pragma once

#include "actions/modelling/models.h"
#include "jobs/run_folder.h"
#include "recipes/recipe.h"

namespace verbena {

class Tokenizer;

/// In the run's folder.
inline constexpr const char* run_recipe_file = "recipe.toml";

/// Refuses a folder that is no run, and a run that trains no model.
TrainingJob training_of(const RunFolder& run);

/// Where an exported model keeps its run's job and recipe, so that it is still prompted as it was trained.
RunFolder run_record_in(const fs::path& model_folder);

/// The run that `model` names: by the run's folder, by its `model` folder, or by an export of that.
std::optional<RunFolder> run_behind(const std::string& model);

/// Plain training's, unless there is a run behind `model` that has one.
Recipe recipe_behind(const std::string& model);

/// Whether a run trained the model, which the user calls `name`, on `language`, alone or among others.
bool has_learned(const std::string& name, const FoundModel& model, const std::string& language);

/// What goes before each of the model's prompts: the prefix that its recipe gave it, or else the usual one.
std::string prefix_behind(const std::string& name, const FoundModel& model, const Tokenizer& tokenizer);

} // namespace verbena

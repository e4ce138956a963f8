// What a run remembers of the recipe that it was trained by.
#pragma once

#include "actions/modelling/models.h"
#include "recipes/recipe.h"

namespace verbena {

class Tokenizer;

/// In the run's folder.
inline constexpr const char* run_recipe_file = "recipe.toml";

/// Plain training's, unless `model` names a run that has one, or the `model` folder of such a run.
Recipe recipe_behind(const std::string& model);

/// Whether a run trained the model, which the user calls `name`, on `language`, alone or among others.
bool has_learned(const std::string& name, const FoundModel& model, const std::string& language);

/// What goes before each of the model's prompts: the prefix that its recipe gave it, or else the usual one.
std::string prefix_behind(const std::string& name, const FoundModel& model, const Tokenizer& tokenizer);

} // namespace verbena

// What `train`, `experiment` and `recipe` share: flags that override a recipe, and the wording of its steps.
#pragma once

#include "actions/recipes/steps.h"
#include "recipes/overrides.h"

#include <CLI/CLI.hpp>

namespace verbena {

/// `--set`, `--dictionary`, and the flag of each key that has one.
void add_recipe_flags(CLI::App& command, RecipeSettings& settings);

/// Such as `generate (reused): Welsh: texts for 90 test entries`.
std::string describe_step(const StepReport& step);

} // namespace verbena

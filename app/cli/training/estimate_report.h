// What `train --estimate` prints.
#pragma once

#include "actions/recipes/estimate_recipe.h"
#include "cli/console.h"

namespace verbena {

/// Prints all of it, and then throws the refusal of a training that would not fit.
void print_estimate(const RecipeEstimate& estimate, bool as_json, Console& console);

} // namespace verbena

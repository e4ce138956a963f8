// What following a recipe would take, before anything is translated or trained.
#pragma once

#include "actions/estimating/estimate.h"
#include "actions/recipes/train_recipe.h"

namespace verbena {

struct RecipeEstimate {
    /// What is estimated. While texts are yet to be translated, the English ones stand in for them.
    TrainingPlan plan;
    /// Its warnings include those of the preview and the plan.
    TrainingEstimate training;
};

/// Downloads the model's small files if they are not here, but never its weights.
RecipeEstimate estimate_recipe(const RecipeRequest& request, const RecipeData& data, const RecipePreview& preview,
                               StepContext context);

/// So that a model which cannot be had, or will not fit, does not come to light after hours of translating.
void check_before_translating(const RecipeRequest& request, const RecipeData& data, const StepContext& context);

} // namespace verbena

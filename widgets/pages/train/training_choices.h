// From what the page's forms hold to what the actions take.
#pragma once

#include "actions/recipes/orders.h"
#include "controls/model_chooser.h"
#include "pages/train/recipe/chosen_recipe.h"

namespace verbena {

QList<ModelOffer> training_offers();

/// The chosen recipe in the document's language, with the model and the length laid over it.
TrainingOrder basic_order(const ChosenRecipe& chosen, const std::string& model, const TrainingLength& length);

/// Gives the document's data as it is now. It copies entries, so call the result in the background.
std::function<RecipeData()> recipe_data_of(const Document& document);

StepContext context_for(const TrainingOrder& order, const RecipeData& data, const Monitor& monitor);

} // namespace verbena

// The steps that settle which texts a recipe trains on in one language, and the words of its prompt.
#pragma once

#include "actions/modelling/sources.h"
#include "actions/recipes/steps.h"
#include "actions/translating/translate_texts.h"
#include "recipes/recipe.h"

namespace verbena {

/// Refuses a recipe that names no translation model.
Translator translator_of(const Recipe& recipe, const std::string& language, const Hardware& hardware);

/// Translates and filters as the recipe asks, and gives `entries` with the chosen texts as their references in
/// `language`. Nothing in a preview, while they are yet to be translated.
std::optional<Corpus> choose_training_texts(const RecipeData& data, const Recipe& recipe, const std::string& language,
                                            const StepContext& context);

/// Gives a prompt that translates its dictionary: the project's and the recipe's files, with the gaps filled by the
/// recipe's translation model. Nothing in a preview, while they are yet to be filled.
std::optional<NamedPrompt> complete_dictionary(NamedPrompt prompt, const Recipe& recipe, const std::string& language,
                                               const RecipeData& data, const StepContext& context);

} // namespace verbena

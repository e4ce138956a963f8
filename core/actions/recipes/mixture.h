// Mixes a recipe's tasks and languages into the samples of one training run.
#pragma once

#include "actions/modelling/sources.h"
#include "actions/recipes/steps.h"
#include "recipes/recipe.h"

namespace verbena {

struct MixturePart {
    TrainingTask task{};
    /// That of the targets.
    std::string language;
    double weight = 1;
    /// Each once.
    std::vector<Sample> samples;

    /// How many it gives to an epoch.
    std::size_t weighted_size() const;
};

struct Mixture {
    std::vector<MixturePart> parts;
    /// The parts by their weights, and the dev samples of the main task in every language.
    TrainingPairs pairs;
    /// In a preview: the languages whose samples wait for a translation.
    std::vector<std::string> waiting;
};

/// What the model writes when the recipe is asked for `language`: English, if that is translated afterwards.
std::string language_of_model(const Recipe& recipe, const std::string& language);

/// A weight of 2.5 gives each sample twice, and every second one a third time.
std::vector<Sample> weighted_samples(const MixturePart& part);

/// Runs the steps up to the mixing. The same data and recipe give the same samples, in whichever of the recipe's
/// languages it is asked for. `language` may be empty for ready-made pairs.
Mixture mix_samples(const Recipe& recipe, const std::string& language, const RecipeData& data,
                    const StepContext& context);

} // namespace verbena

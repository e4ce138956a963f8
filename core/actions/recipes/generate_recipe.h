// Follows a recipe from its trained model to texts.
#pragma once

#include "actions/modelling/generate.h"
#include "actions/translating/translate_texts.h"

namespace verbena {

/// As `generate`, but a run whose recipe translates its outputs writes English, which is then translated into the
/// request's language, or else into the one that the recipe was trained for.
Generation generate_as_trained(GenerateRequest request, const Monitor& monitor);
std::vector<Generation> generate_splits_as_trained(GenerateRequest request, std::span<const SplitSettings> splits,
                                                   const Monitor& monitor);
bool translates_outputs(const GenerateRequest& request);

/// `english` with `texts`, which `translator` made of its outputs, in their place.
Generation with_translations(const Generation& english, const Translator& translator, std::vector<std::string> texts);

} // namespace verbena

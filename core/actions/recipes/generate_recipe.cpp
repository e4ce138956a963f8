#include "actions/recipes/generate_recipe.h"

#include "actions/modelling/run_recipe.h"
#include "actions/recipes/data_steps.h"
#include "text/language.h"

#include <fmt/format.h>

namespace verbena {
namespace {

/// So that a model which cannot be had does not come to light after all the English is written.
Translator find_translator(const GenerateRequest& request, const Recipe& recipe, const std::string& language,
                           const Monitor& monitor) {
    try {
        Translator translator = translator_of(recipe, language, request.hardware);
        find_model(translator.model, ModelFiles::tokenizer_and_config, monitor);
        return translator;
    } catch (const Error& error) {
        throw Error(
            phrase("%1 writes English, which cannot be translated: %2 You can generate in English (--lang en), and "
                   "translate those texts afterwards."),
            request.model, error.message());
    }
}

/// Nothing for a run whose texts stay as it writes them.
std::optional<std::string> language_to_translate_into(const GenerateRequest& request, const Recipe& recipe) {
    const std::optional<std::string> language = request.language ? request.language : recipe.language;
    return recipe.translation.outputs && language && !is_in_language(*language, source_language) ? language
                                                                                                 : std::nullopt;
}

} // namespace

bool translates_outputs(const GenerateRequest& request) {
    return language_to_translate_into(request, recipe_behind(request.model)).has_value();
}

Generation generate_as_trained(GenerateRequest request, const Monitor& monitor) {
    const std::array splits{request.split};
    return std::move(generate_splits_as_trained(std::move(request), splits, monitor).front());
}

std::vector<Generation> generate_splits_as_trained(GenerateRequest request, std::span<const SplitSettings> splits,
                                                   const Monitor& monitor) {
    const Recipe recipe = recipe_behind(request.model);
    const std::optional<std::string> language = language_to_translate_into(request, recipe);
    if (!language) {
        return generate_splits(request, splits, monitor);
    }
    TranslateRequest asked{.translator = find_translator(request, recipe, *language, monitor)};
    request.language = source_language;
    std::vector<Generation> generations = generate_splits(request, splits, monitor);
    for (const Generation& english : generations) {
        std::ranges::transform(english.outputs, std::back_inserter(asked.texts), &Output::text);
    }
    const Translation translation = translate_texts(asked, monitor);
    auto next = translation.texts.begin();
    for (Generation& generation : generations) {
        const auto first = std::exchange(next, next + std::ssize(generation.outputs));
        generation = with_translations(generation, asked.translator, {first, next});
        generation.seconds += translation.counts.seconds;
    }
    return generations;
}

Generation with_translations(const Generation& english, const Translator& translator, std::vector<std::string> texts) {
    Generation translated{.language = translator.language,
                          .origin = fmt::format("{}, translated by {}", english.origin, translator.model),
                          .seconds = english.seconds};
    translated.outputs.reserve(texts.size());
    for (std::string& text : texts) {
        translated.outputs.push_back({.text = std::move(text)});
    }
    return translated;
}

} // namespace verbena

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

} // namespace

Generation generate_as_trained(GenerateRequest request, const Monitor& monitor) {
    const Recipe recipe = recipe_behind(request.model);
    const std::optional<std::string> language = request.language ? request.language : recipe.language;
    if (!recipe.translation.outputs || !language || is_in_language(*language, source_language)) {
        return generate(request, monitor);
    }
    TranslateRequest asked{.translator = find_translator(request, recipe, *language, monitor)};
    request.language = source_language;
    const Generation english = generate(request, monitor);
    std::ranges::transform(english.outputs, std::back_inserter(asked.texts), &Output::text);
    Translation translation = translate_texts(asked, monitor);
    Generation translated = with_translations(english, asked.translator, std::move(translation.texts));
    translated.seconds += translation.counts.seconds;
    return translated;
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

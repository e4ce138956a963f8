#include "actions/recipes/data_steps.h"

#include "actions/translating/fill_dictionary.h"
#include "actions/translating/filter_corpus.h"
#include "actions/translating/translate_corpus.h"
#include "base/json.h"
#include "base/usage_error.h"
#include "editing/stale_texts.h"
#include "text/language.h"
#include "text/language_title.h"

namespace verbena {
namespace {

/// For each entry, the place of the English text and the translation, for each text that `translated` has gained.
Json new_translations(const Corpus& entries, const Corpus& translated) {
    Json gained = Json::array();
    for (std::size_t position = 0; position < entries.size(); ++position) {
        const Entry& entry = translated.at(position);
        Json& texts = gained.emplace_back(Json::array());
        for (const Text& text : std::span(entry.texts).subspan(entries[position].texts.size())) {
            texts.push_back({stated_source(entry, text).value(), text.content});
        }
    }
    return gained;
}

StepKey key_of_english_texts(const Corpus& entries) {
    StepKey key;
    for (const Entry& entry : entries) {
        key.add("");
        for (std::size_t index = 0; index < entry.texts.size(); ++index) {
            if (const Text& text = entry.texts[index];
                !text.is_stale && is_reference_in(entry, text, source_language)) {
                key.add(std::to_string(index)).add(text.content);
            }
        }
    }
    return key;
}

/// Returns false in a preview, if the texts are yet to be translated.
bool add_translated_layer(Corpus& entries, const Translator& translator, const StepContext& context) {
    const std::string layer = layer_for(translator);
    const auto translate = [&](const Monitor& monitor) {
        return new_translations(entries, translate_corpus(entries, translator, layer, monitor).entries);
    };
    const Json gained = run_or_reuse({.step = RecipeStep::translate,
                                      .detail = Message(phrase("%1: the English training texts, by %2"),
                                                        language_title(translator.language), translator.model),
                                      .model = translator.model,
                                      .key = key_of_english_texts(entries).add(translator.language),
                                      .work = translate},
                                     context);
    for (std::size_t position = 0; position < gained.size(); ++position) {
        for (const Json& text : gained[position]) {
            add_translation(entries.at(position), text.at(0),
                            {.language = translator.language, .content = text.at(1), .layer = layer});
        }
    }
    return !gained.is_null();
}

/// The gaps are not filled, because they may be a filter's work.
void tell_of_untranslated(const Corpus& entries, const std::string& language, const std::string& layer,
                          const Monitor& monitor) {
    const auto is_in_layer = [&](const Text& text) { return text.layer == layer && is_text_in(text, language); };
    const auto untranslated = std::ranges::count_if(entries, [&](const Entry& entry) {
        return has_references(entry, source_language) && std::ranges::none_of(entry.texts, is_in_layer);
    });
    if (untranslated > 0) {
        monitor.warn(Message(phrase("%1 of %2 training entries have no text in %3 in the layer “%4”, and are left "
                                    "out; the translate command adds them."),
                             untranslated, entries.size(), language_title(language), layer));
    }
}

/// The layers that hold the new translations once this returns. Nothing in a preview, if they are yet to be made.
std::optional<std::vector<std::string>> retranslate(Corpus& entries, const Recipe& recipe, const std::string& language,
                                                    const StepContext& context) {
    if (recipe.translation.is_done || !recipe.layers.layers.empty()) {
        context.report(RecipeStep::translate, StepState::reused,
                       Message(phrase("%1: the data's own texts"), language_title(language)));
        return recipe.layers.layers;
    }
    const Translator translator = translator_of(recipe, language, context.hardware);
    const std::string layer = layer_for(translator);
    if (std::ranges::count(layers_in(entries, language), layer) > 0) {
        context.report(RecipeStep::translate, StepState::reused,
                       Message(phrase("%1: the data's layer %2"), language_title(language), layer));
        tell_of_untranslated(entries, language, layer, context.monitor);
        return {{layer}};
    }
    try {
        return add_translated_layer(entries, translator, context) ? std::optional(std::vector{layer}) : std::nullopt;
    } catch (const Error& error) {
        throw Error(
            phrase("The training texts cannot be translated: %1 Choose another translation model (--translator), "
                   "or say that the texts are already translated (--retranslated)."),
            error.message());
    }
}

Corpus filter_step(Corpus entries, const FilterRequest& request, const StepContext& context) {
    const FilteredCorpus filtered = filter_corpus(std::move(entries), request, context.monitor);
    context.report(RecipeStep::filter, StepState::done,
                   Message(phrase("%1: %2 of %3 texts are dropped"), language_title(request.language),
                           filtered.counts.dropped, filtered.counts.texts));
    // Merely marked, they would come back for a recipe that keeps rejected texts.
    return without_dropped(filtered);
}

Corpus all_entries_of(const RecipeData& data) {
    Corpus entries = data.train;
    entries.insert(entries.end(), data.dev.begin(), data.dev.end());
    entries.insert(entries.end(), data.test.begin(), data.test.end());
    return entries;
}

} // namespace

Translator translator_of(const Recipe& recipe, const std::string& language, const Hardware& hardware) {
    if (!recipe.translation.model) {
        throw UsageError(phrase("The recipe translates, and needs a model for that; name one (--translator)."));
    }
    return {.model = *recipe.translation.model, .language = language, .hardware = hardware};
}

std::optional<Corpus> choose_training_texts(const RecipeData& data, const Recipe& recipe, const std::string& language,
                                            const StepContext& context) {
    Corpus entries = data.train;
    LayerChoice layers = recipe.layers;
    const bool is_english = is_in_language(language, source_language);
    if (std::ranges::count(recipe.translation.except, language) > 0 && recipe.translation.texts) {
        layers.layers.clear();
    } else if (recipe.translation.texts && !is_english) {
        std::optional<std::vector<std::string>> translated = retranslate(entries, recipe, language, context);
        if (!translated) {
            return std::nullopt;
        }
        layers.layers = std::move(*translated);
    }
    if (recipe.filter && (!is_english || recipe.filter->min_coverage > 0)) {
        entries = filter_step(
            std::move(entries),
            {.language = language, .layers = layers, .settings = *recipe.filter, .facts = {.writings = data.facts}},
            context);
    }
    return with_layers(std::move(entries), language, layers, context.monitor);
}

std::optional<NamedPrompt> complete_dictionary(NamedPrompt prompt, const Recipe& recipe, const std::string& language,
                                               const RecipeData& data, const StepContext& context) {
    const std::vector<fs::path> files(recipe.prompt.dictionaries.begin(), recipe.prompt.dictionaries.end());
    prompt =
        with_dictionary(std::move(prompt), language, {.stored = data.dictionaries, .files = files}, context.monitor);
    if (!prompt.prompt.needs_dictionary() || is_in_language(language, source_language)) {
        return prompt;
    }
    const Dictionary known = Dictionaries(prompt.prompt.dictionaries())[language];
    if (!recipe.translation.model && known.empty()) {
        throw Error(phrase("The prompt %1 needs a dictionary in %2; name one (--dictionary), make one on the "
                           "Prompts page, or name a model that translates the terms (--translator)."),
                    prompt.name, language_title(language));
    }
    const Corpus entries = all_entries_of(data);
    const std::vector<CorpusTerm> missing = missing_from(known, terms_of(entries));
    if (!recipe.translation.model || missing.empty()) {
        return prompt;
    }

    const FillRequest request{.translator = translator_of(recipe, language, context.hardware), .dictionary = known};
    StepKey key;
    for (const CorpusTerm& term : missing) {
        key.add(term.term);
    }
    const auto fill = [&](const Monitor& monitor) {
        return Json(to_writing(fill_dictionary(entries, request, monitor)));
    };
    const Json filled =
        run_or_reuse({.step = RecipeStep::dictionary,
                      .detail = Message(plural("%1: %2 terms, by %3").or_one("%1: %2 term, by %3"),
                                        language_title(language), missing.size(), request.translator.model),
                      .model = request.translator.model,
                      .key = key.add(language),
                      .work = fill},
                     context);
    if (filled.is_null()) {
        return std::nullopt;
    }
    prompt.prompt =
        prompt.prompt.with_dictionary(language, dictionary_in({{language, filled.get<std::string>()}}, language));
    return prompt;
}

} // namespace verbena

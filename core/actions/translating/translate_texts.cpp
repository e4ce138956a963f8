#include "actions/translating/translate_texts.h"

#include "actions/modelling/generate_parts.h"
#include "actions/modelling/model_language.h"
#include "actions/modelling/run_recipe.h"
#include "base/json.h"
#include "corpus/text_sources.h"
#include "models/model_config.h"
#include "models/model_folder.h"
#include "recipes/ranges.h"
#include "text/guess_language.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

/// How a model is told to translate: a T5 by words before each sentence, and NLLB by tokens of its own.
struct TranslationCue {
    std::string prefix;
    std::optional<LanguagePair> languages;
};

/// The original T5 learned German, French and Romanian, and its config gives the words that ask for each.
std::optional<std::string> published_prefix(const fs::path& folder, std::string_view language) {
    const Json config = read_json(folder / model_config_name);
    const Json::json_pointer place =
        Json::json_pointer("/task_specific_params") / fmt::format("translation_en_to_{}", language) / "prefix";
    const bool has_prefix = config.contains(place) && config.at(place).is_string();
    return has_prefix ? std::optional(config.at(place).get<std::string>()) : std::nullopt;
}

TranslationCue cue_for_t5(const Translator& translator, const FoundModel& model, const ModelVocabulary& vocabulary,
                          const Monitor& monitor) {
    const bool is_as_published = !model.training && !model.adapter;
    if (const auto prefix = is_as_published ? published_prefix(model.folder, translator.language) : std::nullopt) {
        return {.prefix = *prefix};
    }
    // Training has already judged the run's own language, and on far more text.
    if (!has_learned(translator.model, model, translator.language)) {
        if (const std::optional<Message> warning = check_can_write(vocabulary, translator.language)) {
            monitor.warn(*warning);
        }
    }
    TranslationCue cue{.prefix = prefix_behind(translator.model, model, *vocabulary.tokenizer) +
                                 translation_prompt(translator.language, "")};
    if (is_as_published) {
        monitor.warn(Message(phrase("%1 is asked with “%2…”; unless it was trained on that, it will not translate."),
                             translator.model, cue.prefix));
    }
    return cue;
}

TranslationCue choose_cue(const Translator& translator, const Monitor& monitor) {
    if (translator.model == rules_model) {
        throw UsageError(phrase("The baseline \"%1\" cannot translate; name a model."), rules_model);
    }
    const FoundModel model = find_model(translator.model, ModelFiles::tokenizer_and_config, monitor);
    const Family family = read_model_config(model.folder, translator.model).family;
    if (family == Family::bert) {
        throw Error(phrase("%1 only reads texts; translate with NLLB, M2M-100 or a T5 that was trained to."),
                    translator.model);
    }
    const ModelVocabulary vocabulary{.model = translator.model, .tokenizer = load_tokenizer(model.tokenizer_folder)};
    if (family == Family::t5) {
        return cue_for_t5(translator, model, vocabulary, monitor);
    }
    for (const std::string_view language : {std::string_view(translator.language), source_language}) {
        if (!vocabulary.tokenizer->language_token(language)) {
            throw Error(phrase("%1 lacks %2 (%3); choose another model, or filter the translations that you have."),
                        translator.model, language_title(language), language);
        }
    }
    return {.languages = LanguagePair{.source = std::string(source_language), .target = translator.language}};
}

PromptPlan plan_sentences(std::span<const std::string> texts, const TranslationCue& cue, TranslationCounts& counts) {
    PromptPlan plan;
    for (const std::string& text : texts) {
        std::vector<std::string> prompts;
        for (const std::string_view sentence : split_sentences(text)) {
            // Sentences that differ only in their spacing are the same to a model.
            prompts.push_back(to_nfc(fmt::format("{}{}", cue.prefix, fmt::join(split_at_spaces(sentence), " "))));
        }
        counts.sentences += prompts.size();
        counts.blank_texts += prompts.empty() ? 1U : 0U;
        plan.add_input(prompts);
    }
    counts.texts = texts.size();
    counts.distinct_sentences = plan.prompts().size();
    return plan;
}

} // namespace

std::string translation_prompt(std::string_view language, std::string_view english) {
    return fmt::format("Translate from En to {}: {}", language_name(language), english);
}

Translation translate_texts(const TranslateRequest& request, const Monitor& monitor) {
    const Translator& translator = request.translator;
    const DecodingSettings decoding{.beams = translator.beams.value_or(DecodingSettings().beams),
                                    .max_new_tokens = translator.max_new_tokens};
    check_settings(decoding);
    if (translator.language.empty() || is_in_language(translator.language, source_language)) {
        throw UsageError(phrase("Texts are translated from English; name another language to translate them into."));
    }
    if (std::ranges::all_of(request.texts, is_blank)) {
        throw Error(phrase("There are no texts to translate."));
    }
    if (const std::optional<std::string> other = guess_other_language(request.texts, source_language)) {
        monitor.warn(Message(phrase("The texts look like %1, but are translated as English."), language_title(*other)));
    }

    const TranslationCue cue = choose_cue(translator, monitor);
    Translation translation{
        .origin = fmt::format("translated by {}, sentence by sentence, beam {}", translator.model, decoding.beams)};
    const PromptPlan plan = plan_sentences(request.texts, cue, translation.counts);
    GeneratedParts generated =
        generate_parts(plan, translator.model,
                       {.languages = cue.languages, .decoding = decoding, .hardware = translator.hardware}, monitor);

    std::ranges::transform(generated.outputs, std::back_inserter(translation.texts),
                           [](Output& output) { return std::move(output.text); });
    translation.counts.cut_off = generated.cut_off;
    translation.counts.incomplete = generated.incomplete;
    translation.counts.seconds = generated.seconds;
    if (const std::optional<std::string> other = guess_other_language(translation.texts, translator.language)) {
        monitor.warn(Message(phrase("The translations look like %1, not %2; most likely %3 has not learned this task."),
                             language_title(*other), language_title(translator.language), translator.model));
    }
    return translation;
}

} // namespace verbena

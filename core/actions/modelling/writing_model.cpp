#include "actions/modelling/writing_model.h"

#include "actions/modelling/model_language.h"
#include "actions/modelling/run_recipe.h"
#include "recipes/ranges.h"

#include <algorithm>

namespace verbena {
namespace {

DecodingSettings choose_decoding(const GenerateRequest& request, const DecodingSettings& remembered) {
    const DecodingSettings usual = request.decoding.value_or(remembered);
    return {.beams = request.beams.value_or(usual.beams),
            .repetition_penalty = request.repetition_penalty.value_or(usual.repetition_penalty),
            .max_new_tokens = request.max_new_tokens ? request.max_new_tokens : usual.max_new_tokens};
}

} // namespace

void check_generate_request(const GenerateRequest& request) {
    check_settings(choose_decoding(request, {}));
    check_settings(request.split);
    if (std::visit([](const auto& inputs) { return inputs.empty(); }, request.inputs)) {
        throw Error(phrase("There are no entries to generate texts for."));
    }
    if (std::holds_alternative<Corpus>(request.inputs)) {
        return;
    }
    if (request.split != SplitSettings()) {
        throw UsageError(phrase("Ready-made prompts cannot be split; name a corpus."));
    }
    if (request.model == rules_model) {
        throw UsageError(phrase("The baseline \"%1\" needs triples; name a corpus."), rules_model);
    }
}

void ask_for_language(const GenerateRequest& request) {
    throw UsageError(phrase("%1 does not say which language to write; name it with --lang."), request.model);
}

WritingModel::WritingModel(const std::string& name, const Monitor& monitor)
    : found_(find_model(name, ModelFiles::tokenizer_and_config, monitor)),
      config_(read_model_config(found_.folder, name)),
      remembered_(found_.training.value_or(TrainingJob())) {
    if (config_.family != Family::t5) {
        throw Error(
            phrase("%1 is not of the T5 family, so it cannot generate from triples; NLLB and M2M-100 translate."),
            name);
    }
}

const std::shared_ptr<const Tokenizer>& WritingModel::tokenizer() {
    if (tokenizer_ == nullptr) {
        tokenizer_ = load_tokenizer(found_.tokenizer_folder);
    }
    return tokenizer_;
}

DecodingSettings WritingModel::decoding_for(const GenerateRequest& request) const {
    return choose_decoding(request, remembered_.decoding);
}

std::string WritingModel::language_for(const GenerateRequest& request, const Monitor& monitor) {
    std::string language = request.language.value_or(remembered_.language);
    // Training has already judged the run's own language, and on far more text.
    if (language != remembered_.language && !has_learned(request.model, found_, language)) {
        check_writes(request, language, monitor);
    }
    return language;
}

NamedPrompt WritingModel::choose_prompt(const GenerateRequest& request, const Monitor& monitor) {
    const std::optional<TrainingJob>& training = found_.training;
    if (!request.prompt && training && !training->prompt_text.empty()) {
        return {.name = training->prompt_name, .prompt = PromptTemplate(training->prompt_text, training->prompt_name)};
    }
    if (!request.prompt && training) {
        monitor.warn(Message(phrase("%1 was trained on ready-made prompts; the prompt %2 is assumed."), request.model,
                             default_prompt_name));
    }
    return with_prefix(request.prompt.value_or(find_prompt(std::string(default_prompt_name))),
                       prefix_behind(request.model, found_, *tokenizer()));
}

void WritingModel::check_writes(const GenerateRequest& request, std::string_view language, const Monitor& monitor) {
    std::vector<std::string> references;
    if (const auto* entries = std::get_if<Corpus>(&request.inputs)) {
        for (const Entry& entry : *entries) {
            std::ranges::move(references_of(entry, language), std::back_inserter(references));
        }
    }
    const ModelVocabulary vocabulary{.model = request.model, .tokenizer = tokenizer()};
    const std::optional<Message> warning =
        references.empty() ? check_can_write(vocabulary, language) : check_can_write(vocabulary, language, references);
    if (warning) {
        monitor.warn(*warning);
    }
}

NamedPrompt WritingModel::prompt_for(const GenerateRequest& request, const std::string& language,
                                     const Monitor& monitor) {
    if (language.empty()) {
        ask_for_language(request);
    }
    DictionarySources dictionaries = request.dictionaries;
    dictionaries.remembered = remembered_.dictionaries;
    NamedPrompt prompt = with_dictionary(choose_prompt(request, monitor), language, dictionaries, monitor);
    if (const auto notice = untranslated_notice(std::get<Corpus>(request.inputs), prompt.prompt, language)) {
        monitor.warn(*notice);
    }
    return prompt;
}

CheckerSource withholding(CheckerSource source, const Corpus& entries, const std::string& language) {
    System coming{.language = language};
    for (const Entry& entry : entries) {
        coming.outputs.try_emplace(entry.id);
    }
    source.systems.push_back(std::make_shared<const System>(std::move(coming)));
    if (source.corpus == nullptr) {
        source.corpus = std::make_shared<const Corpus>(entries);
    }
    return source;
}

} // namespace verbena

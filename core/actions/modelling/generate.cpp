#include "actions/modelling/generate.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/entry_answers.h"
#include "actions/modelling/generate_parts.h"
#include "actions/modelling/model_language.h"
#include "actions/modelling/run_recipe.h"
#include "models/model_config.h"
#include "prompts/verbaliser.h"
#include "recipes/ranges.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace verbena {
namespace {

/// Such as `, split by subject`. Empty for whole entries.
std::string split_suffix(const SplitSettings& split) {
    if (split.strategy == SplitStrategy::single) {
        return ", one triple a part";
    }
    std::string strategy = split.strategy == SplitStrategy::subject ? ", split by subject" : "";
    if (split.strategy == SplitStrategy::automatic) {
        strategy = ", guided by facts";
    }
    return split.max_triples ? fmt::format("{}, at most {} a part", strategy, *split.max_triples) : strategy;
}

DecodingSettings choose_decoding(const GenerateRequest& request, const DecodingSettings& remembered) {
    const DecodingSettings usual = request.decoding.value_or(remembered);
    return {.beams = request.beams.value_or(usual.beams),
            .repetition_penalty = request.repetition_penalty.value_or(usual.repetition_penalty),
            .max_new_tokens = request.max_new_tokens ? request.max_new_tokens : usual.max_new_tokens};
}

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

[[noreturn]] void ask_for_language(const GenerateRequest& request) {
    throw UsageError(phrase("%1 does not say which language to write; name it with --lang."), request.model);
}

Generation generate_by_rules(const GenerateRequest& request, const SplitSettings& split, const Monitor& monitor) {
    if (!request.language) {
        ask_for_language(request);
    }
    const Verbaliser verbaliser(*request.language);
    Generation generation{.language = *request.language, .origin = "rule-based baseline" + split_suffix(split)};
    const auto start = std::chrono::steady_clock::now();
    for (const Entry& entry : std::get<Corpus>(request.inputs)) {
        monitor.throw_if_stopped();
        // It says every fact, so guidance would never split.
        const bool stays_whole = split.strategy == SplitStrategy::automatic && entry.own_parts.empty();
        generation.outputs.push_back(join_parts(verbaliser.say_parts(entry, stays_whole ? SplitSettings() : split)));
    }
    generation.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return generation;
}

NamedPrompt choose_prompt(const GenerateRequest& request, const FoundModel& model, const Monitor& monitor) {
    const std::optional<TrainingJob>& training = model.training;
    if (!request.prompt && training && !training->prompt_text.empty()) {
        return {.name = training->prompt_name, .prompt = PromptTemplate(training->prompt_text, training->prompt_name)};
    }
    if (!request.prompt && training) {
        monitor.warn(Message(phrase("%1 was trained on ready-made prompts; the prompt %2 is assumed."), request.model,
                             default_prompt_name));
    }
    return with_prefix(request.prompt.value_or(find_prompt(std::string(default_prompt_name))),
                       prefix_behind(request.model, model, *load_tokenizer(model.tokenizer_folder)));
}

void check_model_writes(const GenerateRequest& request, const fs::path& folder, std::string_view language,
                        const Monitor& monitor) {
    std::vector<std::string> references;
    if (const auto* entries = std::get_if<Corpus>(&request.inputs)) {
        for (const Entry& entry : *entries) {
            std::ranges::move(references_of(entry, language), std::back_inserter(references));
        }
    }
    const ModelVocabulary vocabulary{.model = request.model, .tokenizer = load_tokenizer(folder)};
    const std::optional<Message> warning =
        references.empty() ? check_can_write(vocabulary, language) : check_can_write(vocabulary, language, references);
    if (warning) {
        monitor.warn(*warning);
    }
}

NamedPrompt prompt_for_entries(const GenerateRequest& request, const FoundModel& model, const std::string& language,
                               const Monitor& monitor) {
    if (language.empty()) {
        ask_for_language(request);
    }
    DictionarySources dictionaries = request.dictionaries;
    dictionaries.remembered = model.training.value_or(TrainingJob()).dictionaries;
    NamedPrompt prompt = with_dictionary(choose_prompt(request, model, monitor), language, dictionaries, monitor);
    if (const auto notice = untranslated_notice(std::get<Corpus>(request.inputs), prompt.prompt, language)) {
        monitor.warn(*notice);
    }
    return prompt;
}

Answers answer_ready_prompts(const GenerateRequest& request, const GenerationJob& job, const Monitor& monitor) {
    PromptPlan plan;
    for (const std::string& prompt : std::get<std::vector<std::string>>(request.inputs)) {
        plan.add_input({&prompt, 1});
    }
    return answer_prompts(plan, request.model, job, monitor);
}

std::vector<Generation> generate_by_model(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                          const Monitor& monitor) {
    const FoundModel model = find_model(request.model, ModelFiles::tokenizer_and_config, monitor);
    // Another family of model is refused here, before its weights are downloaded.
    if (read_model_config(model.folder, request.model).family != Family::t5) {
        throw Error(
            phrase("%1 is not of the T5 family, so it cannot generate from triples; NLLB and M2M-100 translate."),
            request.model);
    }
    const TrainingJob remembered = model.training.value_or(TrainingJob());
    const std::string language = request.language.value_or(remembered.language);
    // Training has already judged the run's own language, and on far more text.
    if (language != remembered.language && !has_learned(request.model, model, language)) {
        check_model_writes(request, model.tokenizer_folder, language, monitor);
    }

    const DecodingSettings decoding = choose_decoding(request, remembered.decoding);
    const GenerationJob job{.decoding = decoding, .hardware = request.hardware};
    std::string origin = request.model;
    std::vector<Answers> answers;
    if (std::holds_alternative<Corpus>(request.inputs)) {
        const NamedPrompt prompt = prompt_for_entries(request, model, language, monitor);
        origin += ", prompt " + prompt.name;
        answers = answer_entries(request, splits, {.prompt = prompt.prompt, .language = language, .job = job}, monitor);
    } else {
        answers.push_back(answer_ready_prompts(request, job, monitor));
    }
    std::vector<Generation> generations;
    for (const SplitSettings& split : splits) {
        // The others' warnings would only repeat the first's.
        GeneratedParts generated =
            join_answers(answers.at(generations.size()), request.model, generations.empty() ? monitor : Monitor());
        generations.push_back({.outputs = std::move(generated.outputs),
                               .language = language,
                               .origin = fmt::format("{}, beam {}, repetition penalty {}{}", origin, decoding.beams,
                                                     decoding.repetition_penalty, split_suffix(split)),
                               .seconds = generated.seconds});
    }
    return generations;
}

} // namespace

Generation generate(const GenerateRequest& request, const Monitor& monitor) {
    return std::move(generate_splits(request, {&request.split, 1}, monitor).front());
}

std::vector<Generation> generate_splits(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                        const Monitor& monitor) {
    check_generate_request(request);
    if (request.model != rules_model) {
        return generate_by_model(request, splits, monitor);
    }
    std::vector<Generation> generations;
    std::ranges::transform(splits, std::back_inserter(generations),
                           [&](const SplitSettings& split) { return generate_by_rules(request, split, monitor); });
    return generations;
}

std::string system_name(const GenerateRequest& request) {
    if (request.model == rules_model) {
        return std::string(baseline_system_name) + split_suffix(request.split);
    }
    return short_model_name(request.model) + split_suffix(request.split);
}

System to_system(std::string name, std::span<const Entry> entries, Generation generation) {
    System system{
        .name = std::move(name), .language = std::move(generation.language), .origin = std::move(generation.origin)};
    for (std::size_t position = 0; position < entries.size(); ++position) {
        system.outputs.emplace(entries[position].id, std::move(generation.outputs.at(position)));
    }
    return system;
}

} // namespace verbena

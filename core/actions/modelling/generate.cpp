#include "actions/modelling/generate.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/model_language.h"
#include "actions/modelling/models.h"
#include "actions/modelling/settings.h"
#include "actions/modelling/temporary_run.h"
#include "models/model_config.h"
#include "prompts/verbaliser.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <unordered_map>

namespace verbena {
namespace {

/// The different prompts of a request, and for each input the prompts of its parts.
class PromptPlan {
public:
    void add_input(std::span<const std::string> parts) {
        std::vector<std::size_t>& positions = inputs_.emplace_back();
        for (const std::string& part : parts) {
            const auto [known, is_new] = positions_.try_emplace(part, prompts_.size());
            if (is_new) {
                prompts_.push_back({.source = part});
            }
            positions.push_back(known->second);
        }
    }

    const std::vector<Sample>& prompts() const { return prompts_; }
    const std::vector<std::vector<std::size_t>>& inputs() const { return inputs_; }

private:
    std::vector<Sample> prompts_;
    std::unordered_map<std::string, std::size_t> positions_;
    std::vector<std::vector<std::size_t>> inputs_;
};

Output join_parts(std::vector<std::string> parts) {
    Output output;
    for (const std::string& part : parts) {
        output.text += output.text.empty() || part.empty() ? part : ' ' + part;
    }
    if (parts.size() > 1) {
        output.parts = std::move(parts);
    }
    return output;
}

/// Such as `, split by subject`. Empty for whole entries.
std::string split_suffix(const SplitSettings& split) {
    if (split.strategy == SplitStrategy::single) {
        return ", one triple a part";
    }
    const std::string strategy = split.strategy == SplitStrategy::subject ? ", split by subject" : "";
    return split.max_triples ? fmt::format("{}, at most {} a part", strategy, *split.max_triples) : strategy;
}

DecodingSettings choose_decoding(const GenerateRequest& request, const DecodingSettings& remembered) {
    return {.beams = request.beams.value_or(remembered.beams),
            .repetition_penalty = request.repetition_penalty.value_or(remembered.repetition_penalty),
            .max_new_tokens = request.max_new_tokens ? request.max_new_tokens : remembered.max_new_tokens};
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

Generation generate_by_rules(const GenerateRequest& request, const Monitor& monitor) {
    if (!request.language) {
        ask_for_language(request);
    }
    const Verbaliser verbaliser(*request.language);
    Generation generation{.language = *request.language, .origin = "rule-based baseline" + split_suffix(request.split)};
    const auto start = std::chrono::steady_clock::now();
    for (const Entry& entry : std::get<Corpus>(request.inputs)) {
        monitor.throw_if_stopped();
        generation.outputs.push_back(join_parts(verbaliser.say_parts(entry, request.split)));
    }
    generation.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return generation;
}

NamedPrompt choose_prompt(const GenerateRequest& request, const std::optional<TrainingJob>& training,
                          const Monitor& monitor) {
    if (request.prompt) {
        return *request.prompt;
    }
    if (training && !training->prompt_text.empty()) {
        return {.name = training->prompt_name, .prompt = PromptTemplate(training->prompt_text, training->prompt_name)};
    }
    if (training) {
        monitor.warn(Message(phrase("%1 was trained on ready-made prompts; the prompt %2 is assumed."), request.model,
                             default_prompt_name));
    }
    return find_prompt(std::string(default_prompt_name));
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

struct WorkerTexts {
    std::vector<GeneratedText> texts;
    double seconds = 0;
};

WorkerTexts run_generation(const GenerationJob& job, std::span<const Sample> prompts, const Monitor& monitor) {
    const TemporaryRun run(
        job, [prompts](const RunFolder& folder) { write_samples(folder.inputs(), prompts); }, monitor);
    return {.texts = read_generated(run.folder().outputs()), .seconds = run.seconds()};
}

std::vector<Output> assemble_outputs(const PromptPlan& plan, const std::vector<GeneratedText>& texts,
                                     std::string_view model, const Monitor& monitor) {
    std::vector<Output> outputs;
    std::vector<std::size_t> cut_off;
    std::size_t with_markers = 0;
    for (const std::vector<std::size_t>& positions : plan.inputs()) {
        std::vector<std::string> parts;
        bool reached_limit = false;
        for (const std::size_t position : positions) {
            parts.push_back(texts.at(position).text);
            reached_limit = reached_limit || texts.at(position).reached_limit;
        }
        outputs.push_back(join_parts(std::move(parts)));
        if (reached_limit) {
            cut_off.push_back(outputs.size());
        }
        if (outputs.back().text.find("<extra_id_") != std::string::npos) {
            ++with_markers;
        }
    }
    if (!cut_off.empty()) {
        monitor.warn(
            Message(phrase("%1 of %2 texts reached the length limit and were cut off; the first is number %3."),
                    cut_off.size(), outputs.size(), cut_off.front()));
    }
    if (with_markers > 0) {
        monitor.warn(Message(phrase("%1 of %2 texts hold markers such as <extra_id_0>; most likely %3 has not been "
                                    "trained for this task or with this prompt."),
                             with_markers, outputs.size(), model));
    }
    return outputs;
}

Generation generate_by_model(const GenerateRequest& request, const Monitor& monitor) {
    const FoundModel model = find_model(request.model, ModelFiles::tokenizer_and_config, monitor);
    // Another family of model is refused here, before its weights are downloaded.
    read_model_config(model.folder, request.model);
    const TrainingJob remembered = model.training.value_or(TrainingJob());
    const std::string language = request.language.value_or(remembered.language);
    // Training has already judged the run's own language, and on far more text.
    if (language != remembered.language) {
        check_model_writes(request, model.tokenizer_folder, language, monitor);
    }

    PromptPlan plan;
    std::string origin = request.model;
    if (const auto* entries = std::get_if<Corpus>(&request.inputs)) {
        if (language.empty()) {
            ask_for_language(request);
        }
        DictionarySources dictionaries = request.dictionaries;
        dictionaries.remembered = remembered.dictionaries;
        const NamedPrompt prompt =
            with_dictionary(choose_prompt(request, model.training, monitor), language, dictionaries, monitor);
        if (const std::optional<Message> notice = untranslated_notice(*entries, prompt.prompt, language)) {
            monitor.warn(*notice);
        }
        origin += ", prompt " + prompt.name;
        for (const Entry& entry : *entries) {
            plan.add_input(prompt.prompt.render(entry, language, request.split));
        }
    } else {
        for (const std::string& prompt : std::get<std::vector<std::string>>(request.inputs)) {
            plan.add_input({&prompt, 1});
        }
    }

    const FoundModel whole = find_model(request.model, ModelFiles::all, monitor);
    const GenerationJob job{.model_folder = whole.folder,
                            .adapter_folder = whole.adapter,
                            .decoding = choose_decoding(request, remembered.decoding),
                            .hardware = request.hardware};
    monitor.throw_if_stopped();
    const WorkerTexts generated = run_generation(job, plan.prompts(), monitor);
    return {.outputs = assemble_outputs(plan, generated.texts, request.model, monitor),
            .language = language,
            .origin = fmt::format("{}, beam {}, repetition penalty {}{}", origin, job.decoding.beams,
                                  job.decoding.repetition_penalty, split_suffix(request.split)),
            .seconds = generated.seconds};
}

} // namespace

Generation generate(const GenerateRequest& request, const Monitor& monitor) {
    check_generate_request(request);
    return request.model == rules_model ? generate_by_rules(request, monitor) : generate_by_model(request, monitor);
}

std::string system_name(const GenerateRequest& request) {
    if (request.model == rules_model) {
        return std::string(baseline_system_name) + split_suffix(request.split);
    }
    const RunFolder named(request.model);
    const RunFolder parent(named.path().parent_path());
    const bool is_model_of_run = parent.model() == named.path() && RunFolder::exists_at(parent.path());
    return (is_model_of_run ? parent.name() : named.name()) + split_suffix(request.split);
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

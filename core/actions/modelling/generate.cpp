#include "actions/modelling/generate.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/entry_answers.h"
#include "actions/modelling/generate_parts.h"
#include "actions/modelling/writing_model.h"
#include "prompts/verbaliser.h"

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

Answers answer_ready_prompts(const GenerateRequest& request, const GenerationJob& job, const Monitor& monitor) {
    PromptPlan plan;
    for (const std::string& prompt : std::get<std::vector<std::string>>(request.inputs)) {
        plan.add_input({&prompt, 1});
    }
    return answer_prompts(plan, request.model, job, monitor);
}

std::vector<Generation> generate_by_model(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                          const Monitor& monitor) {
    WritingModel model(request.model, monitor);
    const std::string language = model.language_for(request, monitor);
    const DecodingSettings decoding = model.decoding_for(request);
    const GenerationJob job{.decoding = decoding, .hardware = request.hardware};
    std::string origin = request.model;
    std::vector<Answers> answers;
    if (std::holds_alternative<Corpus>(request.inputs)) {
        const NamedPrompt prompt = model.prompt_for(request, language, monitor);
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

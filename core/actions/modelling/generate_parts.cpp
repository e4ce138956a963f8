#include "actions/modelling/generate_parts.h"

#include "actions/modelling/models.h"
#include "actions/modelling/temporary_run.h"
#include "text/unicode.h"

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

/// The numbers, from 1, of the outputs that have each fault.
struct OutputFaults {
    std::vector<std::size_t> cut_off;
    std::vector<std::size_t> incomplete;
    std::vector<std::size_t> with_markers;
};

OutputFaults find_output_faults(const Answers& answers) {
    OutputFaults faults;
    std::size_t number = 0;
    for (const std::vector<GeneratedText>& parts : answers.parts) {
        ++number;
        const auto note = [&](std::vector<std::size_t>& numbers, const auto& is_faulty) {
            if (std::ranges::any_of(parts, is_faulty)) {
                numbers.push_back(number);
            }
        };
        note(faults.cut_off, std::mem_fn(&GeneratedText::reached_limit));
        note(faults.incomplete, [](const GeneratedText& part) { return is_blank(part.text); });
        note(faults.with_markers,
             [](const GeneratedText& part) { return part.text.find("<extra_id_") != std::string::npos; });
    }
    return faults;
}

void warn_of_output_faults(const OutputFaults& faults, std::size_t outputs, std::string_view model,
                           const Monitor& monitor) {
    if (!faults.cut_off.empty()) {
        monitor.warn(
            Message(phrase("%1 of %2 texts reached the length limit and were cut off; the first is number %3."),
                    faults.cut_off.size(), outputs, faults.cut_off.front()));
    }
    if (!faults.incomplete.empty()) {
        monitor.warn(Message(phrase("For %1 of %2 texts the model left all or a part empty; the first is number %3."),
                             faults.incomplete.size(), outputs, faults.incomplete.front()));
    }
    if (!faults.with_markers.empty()) {
        monitor.warn(Message(phrase("%1 of %2 texts hold markers such as <extra_id_0>; most likely %3 has not been "
                                    "trained for this task or with this prompt."),
                             faults.with_markers.size(), outputs, model));
    }
}

} // namespace

void PromptPlan::add_input(std::span<const std::string> parts) {
    std::vector<std::size_t>& positions = inputs_.emplace_back();
    for (const std::string& part : parts) {
        const auto [known, is_new] = positions_.try_emplace(part, prompts_.size());
        if (is_new) {
            prompts_.push_back({.source = part});
        }
        positions.push_back(known->second);
    }
}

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

Output join_texts(std::span<const GeneratedText> parts) {
    std::vector<std::string> texts;
    std::ranges::transform(parts, std::back_inserter(texts), &GeneratedText::text);
    return join_parts(std::move(texts));
}

Answers answer_prompts(const PromptPlan& plan, const std::string& model, GenerationJob job, const Monitor& monitor) {
    const FoundModel whole = find_model(model, ModelFiles::all, monitor);
    job.model_folder = whole.folder;
    job.adapter_folder = whole.adapter;
    const TemporaryRun run(
        job, [&plan](const RunFolder& folder) { write_samples(folder.inputs(), plan.prompts()); }, monitor);
    const std::vector<GeneratedText> texts = read_generated(run.folder().outputs());

    Answers answers{.seconds = run.seconds()};
    answers.parts.reserve(plan.inputs().size());
    for (const std::vector<std::size_t>& positions : plan.inputs()) {
        std::ranges::transform(positions, std::back_inserter(answers.parts.emplace_back()),
                               [&texts](std::size_t position) { return texts.at(position); });
    }
    return answers;
}

GeneratedParts join_answers(const Answers& answers, const std::string& model, const Monitor& monitor) {
    const OutputFaults faults = find_output_faults(answers);
    warn_of_output_faults(faults, answers.parts.size(), model, monitor);
    GeneratedParts generated{
        .cut_off = faults.cut_off.size(), .incomplete = faults.incomplete.size(), .seconds = answers.seconds};
    generated.outputs.reserve(answers.parts.size());
    for (const std::vector<GeneratedText>& parts : answers.parts) {
        generated.outputs.push_back(join_texts(parts));
    }
    return generated;
}

GeneratedParts generate_parts(const PromptPlan& plan, const std::string& model, GenerationJob job,
                              const Monitor& monitor) {
    return join_answers(answer_prompts(plan, model, std::move(job), monitor), model, monitor);
}

std::string short_model_name(const std::string& model) {
    const RunFolder named(model);
    const RunFolder parent(named.path().parent_path());
    const bool is_model_of_run = parent.model() == named.path() && RunFolder::exists_at(parent.path());
    return is_model_of_run ? parent.name() : named.name();
}

} // namespace verbena

// What generating and translating share: each input is cut into parts, and the model answers each distinct part once.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"
#include "project/system.h"

#include <span>
#include <unordered_map>

namespace verbena {

/// The different prompts of a request, and for each input the prompts of its parts.
class PromptPlan {
public:
    void add_input(std::span<const std::string> parts);

    const std::vector<Sample>& prompts() const { return prompts_; }
    const std::vector<std::vector<std::size_t>>& inputs() const { return inputs_; }

private:
    std::vector<Sample> prompts_;
    std::unordered_map<std::string, std::size_t> positions_;
    std::vector<std::vector<std::size_t>> inputs_;
};

/// With spaces between them.
Output join_parts(std::vector<std::string> parts);
Output join_texts(std::span<const GeneratedText> parts);

struct GeneratedParts {
    /// One for each input.
    std::vector<Output> outputs;
    /// Outputs with a part that reached the length limit.
    std::size_t cut_off = 0;
    /// Outputs with a part that is empty.
    std::size_t incomplete = 0;
    /// Without loading.
    double seconds = 0;
};

struct Answers {
    /// For each input, the text of each part.
    std::vector<std::vector<GeneratedText>> parts;
    /// Without loading.
    double seconds = 0;
};

/// Fetches the weights of `model`, and runs `job` on them.
Answers answer_prompts(const PromptPlan& plan, const std::string& model, GenerationJob job, const Monitor& monitor);

/// Warns of outputs that are cut off or incomplete, and of a model that answers in markers because it is untrained.
GeneratedParts join_answers(const Answers& answers, const std::string& model, const Monitor& monitor);

/// Those two in turn.
GeneratedParts generate_parts(const PromptPlan& plan, const std::string& model, GenerationJob job,
                              const Monitor& monitor);

/// The last part of a hub name or a path; for a run's `model/`, the run's name.
std::string short_model_name(const std::string& model);

} // namespace verbena

#include "pipeline/starting_model.h"

#include "starting/starting_vocabulary.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples) {
    StartingVocabulary start = starting_vocabulary(job, samples);
    return {.point = {.config = start.config,
                      .model_folder = job.model_folder,
                      .adapter_folder = job.adapter_folder,
                      .new_tokens = std::move(start.new_tokens)},
            .tokenizer = std::move(start.tokenizer)};
}

Message describe_new_tokens(std::span<const NewToken> tokens) {
    constexpr std::size_t most_shown = 12;
    std::vector<std::string> shown;
    std::ranges::transform(tokens, std::back_inserter(shown),
                           [](const NewToken& token) { return token.text == "\n" ? "↵" : token.text; });
    // Letters say more than the pieces that were learned around them.
    std::ranges::stable_sort(shown, {}, [](const std::string& text) { return to_code_points(text).size(); });
    if (shown.size() > most_shown) {
        shown.resize(most_shown);
        shown.emplace_back("…");
    }
    return Message(phrase("The vocabulary is extended to cover the data. New tokens (%1): %2"), tokens.size(),
                   fmt::to_string(fmt::join(shown, " ")));
}

} // namespace verbena

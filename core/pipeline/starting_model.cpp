#include "pipeline/starting_model.h"

#include "pipeline/examples.h"
#include "starting/starting_vocabulary.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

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

} // namespace

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples) {
    StartingVocabulary start = starting_vocabulary(job, samples);
    check_in_vocabulary(start.kept_rows, start.config.vocabulary_size);
    std::vector<Message> notices;
    if (!start.kept_rows.empty()) {
        notices.emplace_back(phrase("The vocabulary is trimmed from %1 tokens to %2. The trained model can spell only "
                                    "in these scripts: %3."),
                             start.config.vocabulary_size, start.kept_rows.size(),
                             fmt::to_string(fmt::join(start.kept_scripts, ", ")));
    }
    if (!start.new_tokens.empty()) {
        notices.push_back(describe_new_tokens(start.new_tokens));
    }
    return {.point = {.config = start.config,
                      .model_folder = job.model_folder,
                      .adapter_folder = job.adapter_folder,
                      .kept_rows = std::move(start.kept_rows),
                      .new_tokens = std::move(start.new_tokens)},
            .tokenizer = std::move(start.tokenizer),
            .notices = std::move(notices)};
}

} // namespace verbena

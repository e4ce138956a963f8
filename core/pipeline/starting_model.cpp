#include "pipeline/starting_model.h"

#include "base/error.h"
#include "pipeline/examples.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::string> texts_of(std::span<const Sample> samples) {
    std::vector<std::string> texts;
    for (const auto& [source, target] : samples) {
        texts.push_back(source);
        texts.push_back(target);
    }
    return texts;
}

/// Small enough to learn the sample corpus within a minute on two cores.
StartingModel tiny_model(std::span<const std::string> texts, std::span<const std::string> markers) {
    constexpr std::size_t max_pieces = 2000;
    std::unique_ptr<Tokenizer> tokenizer =
        extend_tokenizer(*learn_tokenizer(texts, max_pieces), texts, markers).tokenizer;
    const ModelConfig config{.vocabulary_size = static_cast<std::int64_t>(tokenizer->size()),
                             .width = 128,
                             .heads = 4,
                             .head_width = 32,
                             .feed_forward_width = 256,
                             .encoder_layers = 2,
                             .decoder_layers = 2};
    return {.point = {.config = config}, .tokenizer = std::move(tokenizer)};
}

} // namespace

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples) {
    const std::vector<std::string> texts = texts_of(samples);
    if (!job.model_folder) {
        return tiny_model(texts, job.markers);
    }
    ModelConfig config = read_model_config(*job.model_folder);
    if (config.family != Family::t5) {
        throw Error(phrase("%1 is no T5, and Verbena trains only that family."), *job.model_folder);
    }
    const std::span learned = job.training.extends_vocabulary ? texts : std::span<const std::string>();
    auto [tokenizer, added] =
        extend_tokenizer(*load_tokenizer(*job.model_folder, job.adapter_folder), learned, job.markers);
    // The saved config must end texts as the targets do, whatever the published one says.
    config.end_token = tokenizer->end_token();
    return {.point = {.config = config,
                      .model_folder = job.model_folder,
                      .adapter_folder = job.adapter_folder,
                      .new_tokens = std::move(added)},
            .tokenizer = std::move(tokenizer)};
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

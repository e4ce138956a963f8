#include "pipeline/starting_model.h"

namespace verbena {
namespace {

/// Small enough to learn the sample corpus within a minute on two cores.
StartingModel tiny_model(std::span<const Sample> samples) {
    constexpr std::size_t max_pieces = 2000;
    std::vector<std::string> texts;
    for (const auto& [source, target] : samples) {
        texts.push_back(source);
        texts.push_back(target);
    }
    std::unique_ptr<Tokenizer> tokenizer = learn_tokenizer(texts, max_pieces);
    const ModelConfig config{.vocabulary_size = static_cast<std::int64_t>(tokenizer->size()),
                             .width = 128,
                             .heads = 4,
                             .head_width = 32,
                             .feed_forward_width = 256,
                             .encoder_layers = 2,
                             .decoder_layers = 2};
    return {.config = config, .tokenizer = std::move(tokenizer)};
}

} // namespace

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples) {
    if (!job.model_folder) {
        return tiny_model(samples);
    }
    return {.config = read_model_config(*job.model_folder), .tokenizer = load_tokenizer(*job.model_folder)};
}

} // namespace verbena

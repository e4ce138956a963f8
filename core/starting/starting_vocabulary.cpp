#include "starting/starting_vocabulary.h"

#include "base/error.h"
#include "models/model_folder.h"
#include "tokenizers/trim_tokenizer.h"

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
StartingVocabulary tiny_model(std::span<const std::string> texts, std::span<const std::string> markers) {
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
    return {.config = config, .tokenizer = std::move(tokenizer)};
}

} // namespace

StartingVocabulary starting_vocabulary(const TrainingJob& job, std::span<const Sample> samples) {
    const std::vector<std::string> texts = texts_of(samples);
    if (!job.model_folder) {
        return tiny_model(texts, job.markers);
    }
    ModelConfig config = read_model_config(*job.model_folder);
    if (config.family != Family::t5) {
        throw Error(phrase("%1 is no T5, and Verbena trains only that family."), *job.model_folder);
    }
    const std::unique_ptr<Tokenizer> stored = load_tokenizer(*job.model_folder, job.adapter_folder);
    // An adapter only fits its model with all its rows.
    const bool may_trim = job.training.trims_vocabulary && saves_whole_model(job);
    Trimming trimming = (may_trim ? trim_tokenizer(*stored, texts) : std::nullopt).value_or(Trimming());
    const std::span learned = job.training.extends_vocabulary ? texts : std::span<const std::string>();
    auto [tokenizer, added] =
        extend_tokenizer(trimming.tokenizer ? *trimming.tokenizer : *stored, learned, job.markers);
    // The saved config must end texts as the targets do, whatever the published one says.
    config.end_token = tokenizer->end_token();
    return {.config = config,
            .tokenizer = std::move(tokenizer),
            .new_tokens = std::move(added),
            .kept_rows = std::move(trimming.kept),
            .kept_scripts = std::move(trimming.scripts)};
}

bool saves_whole_model(const TrainingJob& job) {
    // An adapter is of no use without the very weights that it was trained on.
    const bool has_no_stored_base = !job.model_folder || job.adapter_folder;
    return !job.training.lora || job.training.lora->merge || has_no_stored_base;
}

std::unique_ptr<Tokenizer> load_tokenizer(const fs::path& model_folder, const std::optional<fs::path>& adapter_folder) {
    return load_tokenizer(adapter_folder && has_tokenizer(*adapter_folder) ? *adapter_folder : model_folder);
}

} // namespace verbena

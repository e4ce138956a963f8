// The shape and the vocabulary that a training starts with: a pretrained model's, fitted to the data, or a tiny one
// made for it. It needs no weights, so estimates are made with the very vocabulary that the worker will have.
#pragma once

#include "jobs/job.h"
#include "models/model_config.h"
#include "tokenizers/extend_tokenizer.h"

namespace verbena {

struct StartingVocabulary {
    /// Its vocabulary size is that of the stored weights.
    ModelConfig config;
    std::unique_ptr<Tokenizer> tokenizer;
    std::vector<NewToken> new_tokens;
    /// If the vocabulary is trimmed: the stored rows that its old tokens have, and the scripts that it can spell.
    Tokens kept_rows;
    std::vector<std::string> kept_scripts;
};

StartingVocabulary starting_vocabulary(const TrainingJob& job, std::span<const Sample> samples);

/// Otherwise it saves an adapter.
bool saves_whole_model(const TrainingJob& job);

/// An adapter's own tokenizer, or else its model's.
std::unique_ptr<Tokenizer> load_tokenizer(const fs::path& model_folder, const std::optional<fs::path>& adapter_folder);

} // namespace verbena

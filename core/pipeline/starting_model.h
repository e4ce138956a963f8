// The model that a training job starts from: a pretrained one, or a tiny one made for its data.
#pragma once

#include "jobs/job.h"
#include "models/model_config.h"
#include "tokenizers/tokenizer.h"

namespace verbena {

struct StartingModel {
    ModelConfig config;
    std::unique_ptr<Tokenizer> tokenizer;
};

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples);

} // namespace verbena

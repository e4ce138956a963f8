// The model that a training job starts from: a pretrained one with the tokens that its data lacks, or a tiny one made
// for its data.
#pragma once

#include "engine/trainer.h"
#include "jobs/job.h"

namespace verbena {

struct StartingModel {
    StartingPoint point;
    std::unique_ptr<Tokenizer> tokenizer;
};

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples);

/// Says what the vocabulary has gained.
Message describe_new_tokens(std::span<const NewToken> tokens);

} // namespace verbena

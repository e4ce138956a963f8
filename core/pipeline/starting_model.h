// The model that a training job starts from: a pretrained one with the tokens that its data lacks, or a tiny one made
// for its data.
#pragma once

#include "engine/trainer.h"
#include "jobs/job.h"

namespace verbena {

struct StartingModel {
    StartingPoint point;
    std::unique_ptr<Tokenizer> tokenizer;
    /// What the vocabulary has lost and gained.
    std::vector<Message> notices;
};

StartingModel starting_model(const TrainingJob& job, std::span<const Sample> samples);

} // namespace verbena

// What a run is made from, in a form by which it can be told from anything else.
#pragma once

#include "actions/modelling/train.h"

namespace verbena {

/// The SHA-256 of the training and dev samples, in their order.
std::string data_hash(const TrainingPairs& pairs);

/// The model's commit on the hub, or else the SHA-256 of its weights. An adapter's follows after a plus sign. Empty for
/// a model from scratch.
std::string model_revision(const TrainingJob& job);

/// Downloads what the job's model lacks, and refuses weights that are missing or damaged.
TrainingJob with_weights_fetched(TrainingJob job, const Monitor& monitor);

} // namespace verbena

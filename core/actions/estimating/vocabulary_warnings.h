// Whether a pretrained model knows the languages and the letters that it is to be trained on.
#pragma once

#include "actions/modelling/train.h"

namespace verbena {

/// A language that the model lacks, by its card or else by its letters, and characters that its vocabulary has to gain.
std::vector<Message> vocabulary_warnings(const TrainingPlan& plan);

} // namespace verbena

// A run's samples in a model's tokens. Nothing is ever cut short: what is too long is refused.
#pragma once

#include "engine/example.h"
#include "jobs/job.h"
#include "models/model_config.h"

namespace verbena {

/// Attention's memory grows with the square of a length, and training keeps that of every layer.
inline constexpr std::size_t max_training_tokens = 2048;
inline constexpr std::size_t max_generation_tokens = 8192;

/// Also refuses a tokenizer that has more tokens than the model.
std::vector<Example> tokenize(std::span<const Sample> samples, const Tokenizer& tokenizer, const ModelConfig& config,
                              std::size_t max_tokens);

} // namespace verbena

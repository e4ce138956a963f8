// A run's samples in a model's tokens. Nothing is ever cut short: what is too long is refused.
#pragma once

#include "engine/example.h"
#include "jobs/job.h"
#include "starting/starting_vocabulary.h"

namespace verbena {

/// Attention's memory grows with the square of a length, and training keeps that of every layer.
inline constexpr std::size_t max_training_tokens = 2048;
inline constexpr std::size_t max_generation_tokens = 8192;

/// Refuses a token that the model has no row for.
void check_in_vocabulary(std::span<const TokenId> tokens, std::int64_t vocabulary_size);

std::vector<Example> tokenize(std::span<const Sample> samples, const Tokenizer& tokenizer, std::int64_t vocabulary_size,
                              std::size_t max_tokens);

} // namespace verbena

// A T5's weights under the names of its checkpoint: loaded, drawn at random, and saved.
#pragma once

#include "models/model_config.h"
#include "nn/tensor.h"

#include <map>
#include <string>

namespace verbena {

/// In fp32. A head that is tied to the embedding has no entry of its own.
using Weights = std::map<std::string, Tensor>;

inline constexpr auto embedding_name = "shared.weight";
inline constexpr auto head_name = "lm_head.weight";

/// Checks each weight's presence and shape against `config`.
Weights load_weights(const fs::path& folder, const ModelConfig& config);

/// Much as T5 is initialised, with a tied head, drawn from LibTorch's generator.
Weights random_weights(const ModelConfig& config);

/// Writes `config.json` and `model.safetensors`, from which Transformers loads the same model.
void save_weights(const fs::path& folder, const ModelConfig& config, const Weights& weights);

} // namespace verbena

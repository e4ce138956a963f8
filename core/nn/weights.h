// A model's weights under the names of its checkpoint: loaded, drawn at random, and saved.
#pragma once

#include "kernels/tensor.h"
#include "models/model_config.h"
#include "models/safetensors.h"
#include "models/weight_names.h"

#include <map>

namespace verbena {

/// In fp32. A head that is tied to the embedding has no entry of its own.
using Weights = std::map<std::string, Tensor>;

/// A copy, in fp32.
Tensor to_tensor(const StoredTensor& stored);
void write_weights(const fs::path& file, const Weights& weights);

/// Checks each weight's presence and shape against `config`.
Weights load_weights(const fs::path& folder, const ModelConfig& config);

/// Much as T5 is initialised, with a tied head, drawn from LibTorch's generator.
Weights random_weights(const ModelConfig& config);

/// Writes `config.json` and `model.safetensors`, from which Transformers loads the same model. The config's size of
/// vocabulary gives way to the embedding's.
void save_weights(const fs::path& folder, ModelConfig config, const Weights& weights);

/// Leaves the embedding and the head with only these rows, which are in ascending order; or with all, if none is named.
void keep_rows(Weights& weights, std::span<const std::int32_t> rows);

} // namespace verbena

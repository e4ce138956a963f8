// LoRA adapters as weights: started, added into a model, and stored in PEFT's format.
#pragma once

#include "models/adapter_config.h"
#include "nn/weights.h"

namespace verbena {

/// What PEFT calls the pair beside the projection `weight`: rank × inputs, and outputs × rank.
std::string down_name(std::string_view weight);
std::string up_name(std::string_view weight);

struct Adapter {
    AdapterConfig config;
    /// The pairs, and any weight that replaces the model's own, such as an embedding that has grown.
    Weights weights;
};

/// As PEFT starts them: each pair's product is zero.
Weights new_pairs(const ModelConfig& model, const AdapterConfig& config);

/// Moves the pairs out of `weights`.
Weights take_pairs(Weights& weights);

Adapter load_adapter(const fs::path& folder);
void save_adapter(const fs::path& folder, const Adapter& adapter);

/// Refuses an adapter of which any weight does not fit, so that none is ever left out unnoticed.
void merge_adapter(Weights& model, const Adapter& adapter);

/// The weights in `folder`, with the adapter in `adapter_folder` added in.
Weights load_merged(const fs::path& folder, const ModelConfig& config, const std::optional<fs::path>& adapter_folder);

} // namespace verbena

// A LoRA adapter's `adapter_config.json`, in PEFT's format.
#pragma once

#include "models/weight_plan.h"

#include <span>

namespace verbena {

struct AdapterConfig {
    /// A hub name or a folder.
    std::string base_model;
    std::int64_t rank = 0;
    double alpha = 0;
    double dropout = 0;
    /// The ends of the adapted projections' names. Only written: an adapter's weights say what it adapts.
    std::vector<std::string> targets;
    bool is_rank_stabilised = false;

    /// What the product of a pair is multiplied by.
    double scale() const;
};

/// Refuses other methods, and LoRA's variants that Verbena does not implement, by name.
AdapterConfig read_adapter_config(const fs::path& folder);

/// `has_own_head`: the adapter holds a head that is not the embedding, and PEFT must keep the two apart.
void write_adapter_config(const fs::path& folder, const AdapterConfig& config, bool has_own_head);

/// Refuses a target that names no projection.
std::vector<WeightPlan> adapted_projections(const ModelConfig& model, std::span<const std::string> targets);
std::int64_t count_lora_parameters(const ModelConfig& model, std::int64_t rank, std::span<const std::string> targets);

} // namespace verbena

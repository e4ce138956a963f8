// The weights that a config calls for.
#pragma once

#include "models/model_config.h"

#include <optional>
#include <vector>

namespace verbena {

struct WeightPlan {
    std::string name;
    std::vector<std::int64_t> shape;
    /// A new T5's weight has the variance 1 / `fan`. Norms have none, and start at 1.
    std::optional<double> fan;
    /// A matrix inside a block, which LoRA can adapt.
    bool is_projection = false;

    std::int64_t size() const { return shape.front() * (shape.size() == 2 ? shape.back() : 1); }
};

/// Every weight of the model but its head.
std::vector<WeightPlan> plan_weights(const ModelConfig& config);

} // namespace verbena

// What training minimises.
#pragma once

#include "engine/example.h"
#include "nn/transformer.h"

namespace verbena {

struct Objective {
    Pass pass;
    double label_smoothing = 0;
    /// The least number of passes.
    std::size_t accumulation = 1;
    /// The target tokens that the mean is over, if the examples are only one rank's share of a batch.
    std::optional<std::size_t> batch_tokens;
};

std::size_t count_target_tokens(std::span<const Example> examples);

/// The mean cross-entropy per target token. Where gradients are on, its gradient is added to the parameters'.
/// Many or long examples go through the model in several passes, with the same result and bounded memory.
Tensor mean_loss(const Transformer& model, std::span<const Example> examples, const Objective& objective = {});

} // namespace verbena

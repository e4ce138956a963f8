#pragma once

namespace verbena {

/// What sets a pass through the model in training apart. By default it is one of inference.
struct Pass {
    double dropout = 0;
    /// On the inputs of LoRA's pairs.
    double adapter_dropout = 0;
    /// Gradient checkpointing: a block's activations are not kept, but computed again when gradients reach it.
    bool recomputes = false;
};

} // namespace verbena

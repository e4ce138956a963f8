// Gradient checkpointing.
#pragma once

#include "kernels/tensor.h"

#include <functional>
#include <optional>

namespace verbena {

/// From a block's input, and the encoder's output if it is a decoder's block, to its output.
using BlockFunction = std::function<Tensor(const Tensor&, const Tensor&)>;

/// Calls `block` without keeping anything for the backward pass, in which it is called again with the same random
/// numbers. So it must hold copies, or references that last until then.
Tensor call_and_recompute(BlockFunction block, const Tensor& stream, const Tensor& encoded);

} // namespace verbena

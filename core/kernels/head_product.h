// The product with the head in training on a CPU, which is a quarter of a small model's work.
#pragma once

#include "kernels/tensor.h"

#include <optional>

namespace verbena {

/// Logits for the rows of `weight`, and beside them those for the rows of `more`.
///
/// Most tokens are unlikely everywhere in a batch. Unless it `is_exact`, the backward pass leaves out the least likely
/// ones, as many as together hold less of the gradient than rounding to bf16 loses.
Tensor multiply_by_head(const Tensor& rows, const Tensor& weight, const std::optional<Tensor>& more, bool is_exact);

} // namespace verbena

#pragma once

#include "kernels/tensor.h"
#include "models/model_config.h"

namespace verbena {

/// What lies between a feed-forward layer's two products: the activation, the gate and dropout. For a gated layer, the
/// rows hold its two projections side by side.
Tensor activate(const Tensor& rows, Activation activation, bool is_gated, double dropout);

} // namespace verbena

#pragma once

#include "nn/tensor.h"

namespace verbena {

/// Each of the fp32 `rows` divided by its root mean square and multiplied by `weight`, in `type`.
Tensor rms_norm(const Tensor& rows, const Tensor& weight, double epsilon, at::ScalarType type);

} // namespace verbena

#pragma once

#include "nn/tensor.h"

namespace verbena {

/// Zeroes each element with probability `rate`, and scales the rest to keep the mean. LibTorch's seed decides which.
Tensor drop_out(const Tensor& values, double rate);

} // namespace verbena

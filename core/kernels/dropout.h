#pragma once

#include "kernels/tensor.h"

namespace verbena {

/// Zeroes each element with probability `rate`, and scales the rest to keep the mean. LibTorch's seed decides which.
Tensor drop_out(const Tensor& values, double rate);

/// `stream + drop_out(update, rate)`, in fp32 as the stream is.
Tensor add_dropped_out(const Tensor& stream, const Tensor& update, double rate);

} // namespace verbena

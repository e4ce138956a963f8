#pragma once

#include "kernels/tensor.h"

#include <functional>

namespace verbena {

/// Calls `work` with the index of each batch, in inference mode, and on a CPU from several threads.
void run_batches(at::Device device, std::size_t batches, const std::function<void(std::size_t)>& work);

} // namespace verbena

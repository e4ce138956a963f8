// The machine's NVIDIA GPUs, as their driver tells of them, and whether LibTorch can use them.
#pragma once

#include "kernels/backend.h"

#include <vector>

namespace verbena {

struct Gpu {
    std::string name;
    /// In bytes.
    std::int64_t memory = 0;
    /// 75 for Turing, 80 for Ampere, and so on.
    int capability = 0;

    bool has_bf16() const { return capability >= 80; }
};

/// Those that this process may use. A model computes on the first.
std::vector<Gpu> list_gpus();

/// Loads LibTorch's CUDA library, and says why if it cannot use `gpu`.
std::optional<Message> load_cuda_for(const Gpu& gpu);

} // namespace verbena

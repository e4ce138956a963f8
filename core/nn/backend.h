// Where a model computes, and in which precision.
#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>
#include <string>

namespace verbena {

struct Backend {
    enum class Processor : std::uint8_t { cpu, cuda };

    Processor processor = Processor::cpu;
    /// Matrix products take bf16. Sums along the residual stream, norms and losses stay in fp32 either way.
    bool uses_bf16 = false;

    bool is_cpu() const { return processor == Processor::cpu; }
};

/// Sets the process up for LibTorch. Call it once, before anything else in this module.
void prepare_runtime();

/// Whether the machine has an NVIDIA driver, whatever LibTorch can do with it.
bool has_gpu_driver();

/// Loads LibTorch's CUDA library, and says why if no GPU can be used.
std::optional<Message> load_cuda();

/// Whether the hardware has bf16 instructions. Without them, bf16 is several times slower than fp32.
bool has_fast_bf16(Backend::Processor processor);

/// Such as `CPU, 8 threads` or `NVIDIA H100`.
std::string describe(Backend::Processor processor);

} // namespace verbena

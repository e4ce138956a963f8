// Where a model computes, and in which precision.
#pragma once

#include "base/enum_names.h"
#include "base/message.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace verbena {

struct Backend {
    enum class Processor : std::uint8_t { cpu, cuda };

    /// What matrix products take. Sums along the residual stream, norms and losses are in fp32 whichever it is. int8 is
    /// for inference on a CPU, with bf16 between the products.
    enum class Numbers : std::uint8_t { fp32, bf16, int8 };

    Processor processor = Processor::cpu;
    Numbers numbers = Numbers::fp32;

    bool is_cpu() const { return processor == Processor::cpu; }
};

template <>
inline constexpr std::array enum_names<Backend::Numbers>{"fp32", "bf16", "int8"};

/// Sets the process up for LibTorch. Call it once, before anything else in this module.
void prepare_runtime();

/// How many threads the operators of a CPU run on.
int thread_count();
/// For one of so many processes on the same cores. A number that the user has set stays.
void share_threads_among(int processes);

/// Whether the machine has an NVIDIA driver, whatever LibTorch can do with it.
bool has_gpu_driver();

/// Loads LibTorch's CUDA library, and says why if no GPU can be used.
std::optional<Message> load_cuda();

/// Whether the hardware has bf16 instructions. Without them, bf16 is several times slower than fp32.
bool has_fast_bf16(Backend::Processor processor);

/// Whether this CPU can multiply in int8, which takes AVX2.
bool has_int8();

/// Such as `CPU, 8 threads` or `NVIDIA H100`.
std::string describe(Backend::Processor processor);

} // namespace verbena

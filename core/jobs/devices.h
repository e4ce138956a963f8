// What a machine has to compute with. Only the worker can tell, so it is asked with `verbena-worker --devices`.
#pragma once

#include "base/files.h"
#include "base/message.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace verbena {

struct CpuDevice {
    std::string name;
    /// Those that a worker would use.
    std::int64_t cores = 1;
    bool has_bf16 = false;
    /// In bytes, and within the limit of a container or a scheduler.
    std::int64_t memory = 0;
    std::int64_t free_memory = 0;
};

struct GpuDevice {
    std::string name;
    /// In bytes.
    std::int64_t memory = 0;
    bool has_bf16 = false;
    /// Why it cannot be used, as a clause that can follow "because".
    std::optional<Message> obstacle;
};

struct Devices {
    CpuDevice cpu;
    /// In the order of `CUDA_VISIBLE_DEVICES`. A job on one rank takes the first.
    std::vector<GpuDevice> gpus;
    /// Why a job would get no GPU, as the same kind of clause. It is also set where there is no driver to list any.
    std::optional<Message> gpu_obstacle;
};

/// What `verbena-worker --devices` prints, and back.
std::string to_json_text(const Devices& devices);
Devices parse_devices(std::string_view json_text);

/// Asks the worker, which takes a fraction of a second, or a few seconds where it has CUDA to load.
Devices find_devices();

} // namespace verbena

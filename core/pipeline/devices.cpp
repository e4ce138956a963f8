#include "pipeline/devices.h"

#include "kernels/gpus.h"
#include "text/unicode.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace verbena {
namespace {

/// The rest of the first line of a system file that starts with `start`. Empty if there is none.
std::string rest_of_line(const fs::path& file, std::string_view start) {
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with(start)) {
            return line.substr(start.size());
        }
    }
    return {};
}

/// 0 if there is none.
std::int64_t number_after(const fs::path& file, std::string_view start) {
    return std::strtoll(rest_of_line(file, start).c_str(), nullptr, 10);
}

/// Containers and Slurm limit memory by a control group, of this process or above it.
void keep_within_limits(CpuDevice& cpu) {
    const fs::path root = "/sys/fs/cgroup";
    for (fs::path group = rest_of_line("/proc/self/cgroup", "0::/");; group = group.parent_path()) {
        if (const std::int64_t limit = number_after(root / group / "memory.max", ""); limit > 0) {
            cpu.memory = std::min(cpu.memory, limit);
            cpu.free_memory = std::min(cpu.free_memory, limit - number_after(root / group / "memory.stat", "anon "));
        }
        if (group.empty()) {
            return;
        }
    }
}

CpuDevice survey_cpu() {
    constexpr std::int64_t kibibyte = 1024;
    CpuDevice cpu{.name = std::string(trim(rest_of_line("/proc/cpuinfo", "model name\t:"))),
                  .cores = thread_count(),
                  .has_bf16 = has_fast_bf16(Backend::Processor::cpu),
                  .memory = kibibyte * number_after("/proc/meminfo", "MemTotal:"),
                  .free_memory = kibibyte * number_after("/proc/meminfo", "MemAvailable:")};
    keep_within_limits(cpu);
    return cpu;
}

} // namespace

Devices survey_devices() {
    Devices devices{.cpu = survey_cpu(), .gpu_obstacle = load_cuda()};
    for (const Gpu& gpu : list_gpus()) {
        devices.gpus.push_back(
            {.name = gpu.name, .memory = gpu.memory, .has_bf16 = gpu.has_bf16(), .obstacle = load_cuda_for(gpu)});
    }
    return devices;
}

} // namespace verbena

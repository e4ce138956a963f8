#include "pipeline/devices.h"

#include "kernels/gpus.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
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

/// Where one version of control groups keeps its figures on memory.
struct ControlGroups {
    const char* root;
    /// What comes before the process's group in its line of `/proc/self/cgroup`.
    const char* mark;
    const char* limit_file;
    const char* use_key;
};

constexpr std::array control_groups{
    ControlGroups{.root = "/sys/fs/cgroup", .mark = "0::/", .limit_file = "memory.max", .use_key = "anon "},
    ControlGroups{.root = "/sys/fs/cgroup/memory",
                  .mark = ":memory:/",
                  .limit_file = "memory.limit_in_bytes",
                  .use_key = "total_rss "}};

fs::path own_group(std::string_view mark) {
    std::ifstream stream("/proc/self/cgroup");
    for (std::string line; std::getline(stream, line);) {
        if (const std::size_t place = line.find(mark); place != std::string::npos) {
            return line.substr(place + mark.size());
        }
    }
    return {};
}

/// Containers and Slurm limit memory by a control group, of this process or above it.
void keep_within_limits(CpuDevice& cpu, const ControlGroups& groups) {
    for (fs::path group = own_group(groups.mark);; group = group.parent_path()) {
        const fs::path folder = groups.root / group;
        if (const std::int64_t limit = number_after(folder / groups.limit_file, ""); limit > 0) {
            cpu.memory = std::min(cpu.memory, limit);
            cpu.free_memory = std::min(cpu.free_memory, limit - number_after(folder / "memory.stat", groups.use_key));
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
    for (const ControlGroups& groups : control_groups) {
        keep_within_limits(cpu, groups);
    }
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

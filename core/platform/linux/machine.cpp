#include "platform/machine.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace verbena {
namespace {

constexpr std::int64_t kibibyte = 1024;

/// The rest of the first line of a system file that starts with `start`. Empty if there is none.
std::string rest_of_line(const std::filesystem::path& file, std::string_view start) {
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with(start)) {
            return line.substr(start.size());
        }
    }
    return {};
}

/// 0 if there is none.
std::int64_t number_after(const std::filesystem::path& file, std::string_view start) {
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

std::filesystem::path own_group(std::string_view mark) {
    std::ifstream stream("/proc/self/cgroup");
    for (std::string line; std::getline(stream, line);) {
        if (const std::size_t place = line.find(mark); place != std::string::npos) {
            return line.substr(place + mark.size());
        }
    }
    return {};
}

/// Containers and Slurm limit memory by a control group, of this process or above it.
void keep_within_limits(MachineMemory& memory, const ControlGroups& groups) {
    for (std::filesystem::path group = own_group(groups.mark);; group = group.parent_path()) {
        const std::filesystem::path folder = groups.root / group;
        if (const std::int64_t limit = number_after(folder / groups.limit_file, ""); limit > 0) {
            memory.total = std::min(memory.total, limit);
            memory.free = std::min(memory.free, limit - number_after(folder / "memory.stat", groups.use_key));
        }
        if (group.empty()) {
            return;
        }
    }
}

} // namespace

std::string host_name() {
    utsname system{};
    ::uname(&system);
    return system.nodename;
}

std::string boot_id() {
    return rest_of_line("/proc/sys/kernel/random/boot_id", "");
}

std::string processor_name() {
    return rest_of_line("/proc/cpuinfo", "model name\t:");
}

bool processor_has_bf16() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

bool has_nvidia_device() {
    // The second is what WSL offers.
    return std::filesystem::exists("/dev/nvidiactl") || std::filesystem::exists("/dev/dxg");
}

MachineMemory usable_memory() {
    MachineMemory memory{.total = physical_memory(), .free = kibibyte * number_after("/proc/meminfo", "MemAvailable:")};
    for (const ControlGroups& groups : control_groups) {
        keep_within_limits(memory, groups);
    }
    return memory;
}

std::int64_t physical_memory() {
    return ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
}

std::int64_t peak_process_memory() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * kibibyte;
}

std::int64_t memory_kills() {
    return number_after("/proc/vmstat", "oom_kill ");
}

void move_off_this_processor(std::jthread& thread) {
    cpu_set_t allowed;
    const int current = ::sched_getcpu();
    if (current < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return;
    }
    cpu_set_t others = allowed;
    CPU_CLR(static_cast<std::size_t>(current), &others);
    ::pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
    ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
}

void give_way_to_main_thread() {
    constexpr int niceness = 5;
    const int of_main_thread = ::getpriority(PRIO_PROCESS, static_cast<id_t>(::getpid()));
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), of_main_thread + niceness);
}

std::size_t find_bytes(std::string_view text, std::string_view wanted, std::size_t from) {
    const void* found = ::memmem(text.data() + from, text.size() - from, wanted.data(), wanted.size());
    return found != nullptr ? static_cast<std::size_t>(static_cast<const char*>(found) - text.data())
                            : std::string_view::npos;
}

std::filesystem::path system_data_folder() {
    return "/usr/share";
}

} // namespace verbena

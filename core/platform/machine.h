// What the system knows of this machine: its name, processor and memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>

namespace verbena {

std::string host_name();
/// Differs after each restart.
std::string boot_id();

std::string processor_name();
bool processor_has_bf16();
/// Whether NVIDIA's driver is at work. Nothing is loaded to find out.
bool has_nvidia_device();

/// In bytes, as all memory here.
struct MachineMemory {
    std::int64_t total = 0;
    std::int64_t free = 0;
};

/// Within the limit of a container or a scheduler.
MachineMemory usable_memory();
std::int64_t physical_memory();
std::int64_t peak_process_memory();
/// How many processes the system has killed for want of memory since it started.
std::int64_t memory_kills();

/// A new thread may wait behind its parent for milliseconds, while another processor idles. This moves it once, and
/// then frees it again.
void move_off_this_processor(std::jthread& thread);

/// Where processors are scarce, the program's first thread then gets about three times the share of this one, and of
/// each thread or program that this one starts.
void give_way_to_main_thread();

/// As `text.find(wanted, from)`, which stops at each first byte, by the system's faster search.
std::size_t find_bytes(std::string_view text, std::string_view wanted, std::size_t from);

/// Where other packages keep their data.
std::filesystem::path system_data_folder();

} // namespace verbena

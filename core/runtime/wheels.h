// The pinned wheels that the runtime for models is taken from.
#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace verbena {

/// The runtime for an NVIDIA GPU serves a CPU too.
enum class RuntimeKind : std::uint8_t { cpu, gpu };
template <>
inline constexpr std::array enum_names<RuntimeKind>{"cpu", "gpu"};

struct Wheel {
    std::string file;
    std::uint64_t bytes = 0;
    std::string sha256;
    /// The libraries to take from it; without any, all.
    std::vector<std::string> libraries;

    /// As a package index names it.
    std::string project() const;
};

std::vector<Wheel> pinned_wheels(RuntimeKind kind);
std::uint64_t download_size(const std::vector<Wheel>& wheels);

/// LibTorch's.
std::string runtime_version();

} // namespace verbena

#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>

namespace verbena {

/// What became of a candidate: it goes on as a beam, it ends a text, or better ones crowded it out.
enum class Fate : std::uint8_t { kept, finished, dropped };
template <>
inline constexpr std::array enum_names<Fate>{"kept", "finished", "dropped"};

} // namespace verbena

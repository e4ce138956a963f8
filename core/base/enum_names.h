// The names that an enumeration's values have in files and on the command line.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace verbena {

/// Specialise with an array of names in the order of the enumerators:
/// `template <> inline constexpr std::array enum_names<Device>{"auto", "cpu", "cuda"};`
template <typename Enum>
inline constexpr auto enum_names = nullptr;

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    const auto& names = enum_names<Enum>;
    const auto found = std::find(names.begin(), names.end(), name);
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
}

} // namespace verbena

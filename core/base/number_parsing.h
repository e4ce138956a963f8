#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace verbena {

/// Nothing unless all of `digits` is one number, such as an id in a record's name.
inline std::optional<std::uint64_t> parse_hexadecimal(std::string_view digits) {
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), number, 16);
    return failure == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

} // namespace verbena

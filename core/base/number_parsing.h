// Numbers from their digits, whatever the locale.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace verbena {

/// Nothing unless all of `digits` is one number that the type can hold. `form` is a base, or a `std::chars_format`.
template <typename Number>
std::optional<Number> parse_number(std::string_view digits, auto... form) {
    Number number{};
    const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), number, form...);
    return failure == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

/// Such as an id in a record's name.
inline std::optional<std::uint64_t> parse_hexadecimal(std::string_view digits) {
    return parse_number<std::uint64_t>(digits, 16);
}

} // namespace verbena

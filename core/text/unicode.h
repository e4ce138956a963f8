// Text is UTF-8 everywhere in Verbena. These are the operations that need to know more than bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// The offset of the first byte that is not UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view bytes);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

std::string to_nfc(std::string_view text);

/// Lower case by Unicode's rules, whatever the user's locale.
std::string to_lower(std::string_view text);

/// Unicode's white space, no-break spaces included, as Python's `str.split` sees it.
bool is_space(char32_t code_point);

std::string_view trim(std::string_view text);
inline bool is_blank(std::string_view text) {
    return trim(text).empty();
}

/// The runs of `text` between white space.
std::vector<std::string_view> split_at_spaces(std::string_view text);

/// `from` must not be empty.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

} // namespace verbena

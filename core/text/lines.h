// Text files, and those that hold one text a line: systems' outputs and references.
#pragma once

#include "base/files.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// A UTF-8 file's text, without its byte order mark. Any other encoding is refused.
std::string read_text(const fs::path& file);
/// The same for a file that has been read already.
std::string to_checked_text(std::string bytes, const fs::path& file);

/// Splits at LF, CRLF and CR, and at nothing else. A last line break ends the last line and starts no new one.
std::vector<std::string> split_lines(std::string_view text);

inline std::vector<std::string> read_lines(const fs::path& file) {
    return split_lines(read_text(file));
}

/// A line break inside a text becomes a space, so that line numbers stay entry numbers.
std::string join_lines(std::span<const std::string> texts);
void write_lines(const fs::path& file, std::span<const std::string> texts);

/// The number, from 1, of the line that holds the byte at `offset`.
std::size_t line_number_at(std::string_view text, std::size_t offset);

} // namespace verbena

// Text in columns of fixed width, as a terminal shows it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// `text` with each control character spelled out, as `\u001b`, so that it cannot move the cursor or change the
/// terminal. JSON on one line keeps its meaning.
std::string printable(std::string_view text);

/// How many columns `text` takes: none for a combining mark, two for a wide character.
std::size_t display_width(std::string_view text);

/// As much of the start of `text` as fits.
std::string cut_to_width(std::string_view text, std::size_t width);

/// A line for each row, its cells made printable and padded to their column's width.
std::vector<std::string> line_up_cells(std::span<const std::vector<std::string>> rows,
                                       const std::function<bool(std::size_t column)>& is_set_right);

} // namespace verbena

// Text as a terminal shows it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace verbena {

/// `text` with each control character spelled out, as `\u001b`, so that it cannot move the cursor or change the
/// terminal. JSON on one line keeps its meaning.
std::string printable(std::string_view text);

/// How many columns `text` takes: none for a combining mark, two for a wide character.
std::size_t display_width(std::string_view text);

/// As much of the start of `text` as fits.
std::string cut_to_width(std::string_view text, std::size_t width);

/// Such as `42 s`, `3 min 05 s` or `1 h 20 min`.
std::string spell_duration(double seconds);

} // namespace verbena

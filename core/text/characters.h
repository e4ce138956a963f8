// The characters around an offset in UTF-8 text, and where its words begin and end.
#pragma once

#include "text/text_range.h"

#include <vector>

namespace verbena {

/// Decodes the character at `offset` and moves past it. Zero at the end of the text.
char32_t step_forward(std::string_view text, std::size_t& offset);

bool is_apostrophe(char32_t character);
bool is_digit(char32_t character);

/// Whether a combining mark is at `offset`, so that a cut there would take an accent from its letter.
bool splits_letter(std::string_view text, std::size_t offset);

/// A word is a run of letters and digits. An apostrophe inside it belongs to it (`c'hoar`, `f'Texas`) unless it
/// starts a final `'s`, and so does a point or comma between digits. Underscores and hyphens separate words.
bool splits_word(std::string_view text, std::size_t offset);

inline bool is_whole_words(std::string_view text, TextRange range) {
    return !splits_word(text, range.begin) && !splits_word(text, range.end);
}

std::vector<TextRange> word_ranges(std::string_view text);

} // namespace verbena

// The words of instructions and quotes, as teachers type them.
#pragma once

#include "base/enum_names.h"
#include "base/error.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {

struct FirstWord {
    std::string word;
    std::string rest;
};

/// `Show: corpus` gives `show` and `corpus`.
inline FirstWord cut_first_word(std::string_view text) {
    text = trim(text);
    std::string_view word = text.empty() ? text : split_at_spaces(text).front();
    word = word.substr(0, word.find(':'));
    const std::string_view rest = trim(text.substr(word.size()));
    return {.word = to_lower(word), .rest = std::string(trim(rest.substr(rest.starts_with(':') ? 1 : 0)))};
}

[[noreturn]] void refuse_lesson_word(std::string_view word, const auto& choices) {
    throw Error(phrase("\"%1\" means nothing here; write one of these: %2."), word,
                fmt::to_string(fmt::join(choices, ", ")));
}

/// Case does not matter, nor whether words are joined by hyphens or spaces.
template <typename Enum>
Enum lesson_word(std::string_view typed) {
    const std::string lower = to_lower(typed);
    const std::optional<Enum> value = enum_named<Enum>(fmt::to_string(fmt::join(split_at_spaces(lower), "-")));
    if (!value) {
        refuse_lesson_word(typed, enum_names<Enum>);
    }
    return *value;
}

} // namespace verbena

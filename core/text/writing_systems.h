// Which script a character or a language is written in.
#pragma once

#include <unicode/uscript.h>

#include <optional>
#include <string>
#include <vector>

namespace verbena {

UScriptCode script_of(char32_t character);

/// Nothing for digits, punctuation and accents, which belong to every script.
std::optional<UScriptCode> own_script_of(char32_t character);

/// The usual one first. Empty for a language that ICU does not know.
std::vector<UScriptCode> scripts_of_language(const std::string& language);

} // namespace verbena

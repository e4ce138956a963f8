// The language of texts whose file does not state it.
#pragma once

#include "base/files.h"

#include <optional>
#include <span>
#include <vector>

namespace verbena {

enum class Digits : std::uint8_t { separate, belong_to_words };

/// The words of a file's name or a heading, in lower case.
std::vector<std::string> words_of_name(std::string_view name, Digits digits);

/// The tag for a lower-case two-letter code, or for a language's English name.
std::optional<std::string> language_called(std::string_view word);

/// The language that a word of the file's name stands for, as in `cy_dev.tsv`, or else the whole name of one of the
/// nearest folders, as in `de/train/1triples`. Codes that are English words too, such as `my` and `to`, do not count.
std::optional<std::string> language_in_path(const fs::path& file);

enum class Englishness : std::uint8_t { english, other, unclear };

/// Goes by the share of the commonest English words in the first texts.
Englishness englishness_of(std::span<const std::string> texts);

/// English if `texts` read as English, or else the language in the path, or else the one of WebNLG's that they are
/// clearly in.
std::optional<std::string> likely_language(std::span<const std::string> texts, const fs::path& file);

} // namespace verbena

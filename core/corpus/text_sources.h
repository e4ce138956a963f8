// Which English text a text is the translation of.
#pragma once

#include "corpus/entry.h"

namespace verbena {

inline constexpr std::string_view source_language = "en";

struct TextSource {
    /// The English text's place among the entry's texts.
    std::size_t index = 0;
    /// Nothing says that it was this one; it is the best match among several.
    bool is_guess = false;

    bool operator==(const TextSource&) const = default;
};

/// The English text that `Text::source` names, or else the one with the same `lid`, as in Russian and Breton files.
std::optional<std::size_t> stated_source(const Entry& entry, const Text& text);

/// The text that `Text::corrects` names.
std::optional<std::size_t> corrected_by(const Entry& entry, const Text& correction);

/// For each of the entry's texts, its stated source or else the English text that it resembles most. Nothing for an
/// English or a blank text, and where the entry has no English.
std::vector<std::optional<TextSource>> sources_of(const Entry& entry);

/// The `lid` by which another text can point at this one. A text that has none of its own gets one.
std::string own_lid(Entry& entry, std::size_t index);

/// Puts `text` last, with a `lid` of its own, as the translation of the English text at `source`.
void add_translation(Entry& entry, std::size_t source, Text text);

} // namespace verbena

// What an annotator might write instead: from the glossary, the translation memory, and what models have written.
#pragma once

#include "correcting/desk_text.h"
#include "correcting/memory.h"

namespace verbena {

enum class SuggestionKind : std::uint8_t { spelling, glossary, memory, model };
template <>
inline constexpr std::array enum_names<SuggestionKind>{"spelling", "glossary", "memory", "model"};

struct Suggestion {
    SuggestionKind kind = SuggestionKind::model;
    std::string words;
    /// Where it comes from, and how its English differs.
    Message origin;
    /// The sentence of the English source that it translates, if it is for just one.
    std::optional<std::size_t> sentence;

    bool operator==(const Suggestion&) const = default;
};

/// The glossary's terms in the source and the triples; the memory's matches for the source and for each of its
/// sentences; and the entry's texts from other layers and systems. Human dev and test references are never offered.
std::vector<Suggestion> suggestions_for(const DeskText& text, const Project& project, const TranslationMemory& memory,
                                        const Glossary& glossary);

struct Insertion {
    TextRange range;
    std::string words;
};

/// How `suggestion` goes into `words`, of which `selection` is selected or, if it is empty, has the caret. A term or a
/// spelling goes there. A sentence replaces the selection, or else the sentence in its place, or else comes last.
Insertion insertion_of(const Suggestion& suggestion, std::string_view words, TextRange selection);

} // namespace verbena

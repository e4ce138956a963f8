// Which words of a text belong to which entities and predicates of its triples.
#pragma once

#include "corpus/entry.h"
#include "facts/matching/mentions.h"

namespace verbena {

/// What a lexicon and links add to a language's rules. Each function may be empty.
struct ExtraSayings {
    /// These take a term as `term_key` gives it.
    std::function<std::vector<const SoughtName*>(const std::string& term)> of_entity;
    std::function<std::vector<const Rendering*>(const std::string& term)> of_predicate;
    LearnedRenderings of_words;
};

/// The same for `"Aarhus Airport"@en` and `aarhus_airport`.
std::string term_key(std::string_view term);

struct AlignedEntity {
    std::string_view term;
    std::unique_ptr<const SoughtName> name;
    /// Without overlaps, and the greatest own share first.
    std::vector<Mention> mentions;
    /// The greatest share that a mention shows, whoever gets its words.
    double share = 0;
    /// The shares that its hits show wherever they stand: all of them, and those on words that no other entity has.
    double scattered_share = 0;
    double own_scattered_share = 0;

    double own_share() const { return mentions.empty() ? 0 : mentions.front().own_share; }
};

struct AlignedTriple {
    /// Among the entities.
    std::size_t subject = 0;
    std::size_t object = 0;
    /// The words that signal the predicate.
    std::vector<PartHit> cues;
    /// Whether the language is known to have such words.
    bool has_known_cues = false;
};

/// From the weakest claim to the strongest.
enum class WordRole : std::uint8_t { free, cue, name_fragment, name };

/// It views its text, its triples and its rules.
struct FactAlignment {
    ParsedText text;
    std::vector<AlignedEntity> entities;
    std::vector<AlignedTriple> triples;
    /// For each word.
    std::vector<WordRole> roles;

    bool has_role(Stretch words, WordRole least) const;
};

/// The shares from which a mention counts as one, and as one of the whole name.
inline constexpr double clear_share = 0.5;
inline constexpr double full_share = 0.8;

FactAlignment align(std::span<const Triple> triples, std::string_view text, const LanguageRules& rules,
                    const ExtraSayings& extra);

} // namespace verbena

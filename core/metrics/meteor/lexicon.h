// What Meteor knows about each word: whether it is a function word, and which of the references' words it matches.
#pragma once

#include "metrics/meteor/aligner.h"
#include "metrics/meteor/stemmer.h"
#include "metrics/meteor/wordnet.h"

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace verbena {

struct Lexeme {
    struct Relative {
        std::uint32_t number = 0;
        MatchStage stage{};

        auto operator<=>(const Relative&) const = default;
    };

    /// Only the references' words have one.
    std::uint32_t number = 0;
    bool is_function_word = false;
    /// The references' words that it matches, sorted. One that is both a stem and a synonym is there twice.
    std::vector<Relative> relatives;
    /// Has the `bit_of` each relative, which rules out most other words at once.
    std::uint64_t relatives_filter = 0;

    static std::uint64_t bit_of(std::uint32_t word) { return std::uint64_t{1} << (word % 64); }
};

using Lexemes = std::vector<const Lexeme*>;

struct LexiconSources {
    std::unordered_set<std::string> function_words;
    std::optional<Stemmer> stemmer;
    std::optional<WordNet> wordnet;
};

/// Works out each distinct word once. Several threads may look words up.
class MeteorLexicon {
public:
    MeteorLexicon(std::span<const std::string_view> words_of_references, LexiconSources sources);

    /// The lexemes live as long as the lexicon.
    Lexemes look_up(std::span<const std::string> words) const;

private:
    struct Traits {
        std::string stem;
        std::vector<std::uint32_t> synsets;
    };

    Traits traits_of(std::string_view word) const;
    Lexeme lexeme_for(const std::string& word, const Traits& traits, std::optional<std::uint32_t> number) const;
    const Lexeme& other_word(const std::string& word) const;

    std::unordered_map<std::string, Lexeme> of_references_;
    std::unordered_multimap<std::string, std::uint32_t> by_stem_;
    std::unordered_multimap<std::uint32_t, std::uint32_t> by_synset_;

    /// Guards the rest.
    mutable std::mutex mutex_;
    mutable LexiconSources sources_;
    mutable std::unordered_map<std::string, Lexeme> others_;
};

/// Every match of one word with one word, in the order that `align_words` needs. Refuses more than it can take.
std::vector<WordMatch> find_word_matches(const Lexemes& output, const Lexemes& reference);

} // namespace verbena

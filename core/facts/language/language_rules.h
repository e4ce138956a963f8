// A language's rules, made ready for looking words up.
#pragma once

#include "facts/language/rule_sheet.h"
#include "facts/language/spelling.h"
#include "facts/language/units.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

namespace verbena {

struct WordTraits {
    bool is_function_word = false;
    /// Such as "von": a function word in names, and of another language.
    bool is_particle = false;
    bool is_pronoun = false;
    /// Such as "about", which lets the number after it be a round one.
    bool is_hedge = false;
    /// Such as "County" or "music", which a name can do without.
    bool is_generic = false;
    /// Some entry of the vocabulary has it.
    bool is_known = false;
    /// Some entry has it as the name of a place or a people.
    bool is_name = false;
    /// From 1, or 0.
    int month = 0;
    std::optional<double> number;
    const MeasureUnit* unit = nullptr;

    void add(const WordTraits& other);
};

/// One way to say an English word or phrase.
struct Rendering {
    /// Without function words.
    std::vector<Spelling> words;
    /// Written in capitals, so that "us" is not "US".
    bool is_acronym = false;
    /// For an English rendering, what to look up to translate it.
    std::string key;
};

/// What a folded word may be a form of.
struct BaseWord {
    std::string letters;
    bool is_mutated = false;
};

/// What the vocabulary files English words under: folded and singular, with a space between them.
void append_to_key(std::string& key, std::string_view folded_word);

class LanguageRules {
public:
    /// `english` is null for English itself.
    LanguageRules(const RuleSheet& sheet, std::shared_ptr<const LanguageRules> english);

    /// The language of the triples.
    const LanguageRules& english() const { return english_ != nullptr ? *english_ : *this; }
    bool is_english() const { return english_ == nullptr; }
    /// Whether a file lists its function words.
    bool is_described() const { return is_described_; }
    bool has_decimal_comma() const { return has_decimal_comma_; }
    const std::vector<std::string>& letters() const { return letters_; }

    Rendering render(std::string_view words) const;

    /// These all take folded words.
    Spelling spell(std::string word) const;
    std::string_view without_clitics(std::string_view word) const;
    /// Without its clitics, and then with each mutation undone. Never `word` itself.
    std::vector<BaseWord> bases_of(std::string_view word) const;
    /// Whether the two differ in their case endings at most.
    bool are_inflections(std::string_view first, std::string_view second) const;
    WordTraits traits_of(const Spelling& word) const;

    /// These all take keys, and find nothing for most.
    std::span<const Rendering> renderings_of(const std::string& key) const { return find_in(words_, key); }
    std::span<const Rendering> cues_of(const std::string& key) const { return find_in(cues_, key); }
    std::span<const Rendering> family_of(const std::string& key) const { return find_in(families_, key); }

private:
    using Vocabulary = std::unordered_map<std::string, std::vector<Rendering>>;
    using Replacement = std::pair<std::string, std::string>;
    /// By a byte that they start or end with, and the longest first.
    template <typename Rule>
    using ByByte = std::array<std::vector<Rule>, 256>;

    static std::span<const Rendering> find_in(const Vocabulary& vocabulary, const std::string& key);

    void read_affixes(const RuleSheet& sheet);
    void read_traits(const RuleSheet& sheet);
    void read_vocabulary(const RuleSheet& sheet);
    void add_renderings(Vocabulary& vocabulary, std::string_view term, const RuleSheet::List& phrases);
    void add_traits(const Spelling& word, const WordTraits& traits);
    std::size_t stem_length(std::string_view word) const;
    std::string in_latin(std::string_view word) const;

    std::shared_ptr<const LanguageRules> english_;
    bool is_described_;
    bool has_decimal_comma_;
    std::vector<std::string> letters_;

    std::vector<std::string> clitics_;
    std::vector<std::string> inflections_;
    ByByte<std::string> endings_;
    ByByte<Replacement> mutations_;
    ByByte<Replacement> sounds_;

    std::unordered_map<std::string, WordTraits> traits_;
    std::unordered_map<std::string, WordTraits> traits_by_stem_;
    Vocabulary words_;
    Vocabulary cues_;
    Vocabulary families_;
};

/// The built-in file, the user's on top of it, and ICU's data. Each is read once, and again when the user's changes.
std::shared_ptr<const LanguageRules> language_rules(std::string_view language);

} // namespace verbena

// A text, or a name from a triple, cut into words that know their forms.
#pragma once

#include "facts/language/language_rules.h"
#include "text/text_range.h"

#include <algorithm>

namespace verbena {

/// Positions in a sequence, from `first` up to but without `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
    bool overlaps(Stretch other) const { return first < other.end && other.first < end; }
    bool contains(Stretch other) const { return first <= other.first && other.end <= end; }
    Stretch joined_with(Stretch other) const {
        return {.first = std::min(first, other.first), .end = std::max(end, other.end)};
    }
    /// How many positions lie between them.
    std::size_t distance_to(Stretch other) const {
        return std::max(first, other.first) - std::min({end, other.end, std::max(first, other.first)});
    }

    auto operator<=>(const Stretch&) const = default;
};

struct PassageWord {
    TextRange range;
    /// Its forms among the passage's: first as it is written, and then what it may be a form of.
    Stretch forms;
    WordTraits traits;
    std::size_t sentence = 0;
    bool starts_sentence = false;
    bool is_digits = false;
    bool is_capitalised = false;
    bool is_acronym = false;
    /// Nothing stands between it and the word before, as with the letter of `18L`.
    bool is_attached = false;
    bool is_one_letter = false;

    /// Whether it could be, or be part of, the name of something.
    bool is_content() const { return !traits.is_function_word && !is_attached && !is_one_letter; }
    bool looks_like_name() const { return is_capitalised && (!starts_sentence || is_acronym); }
};

struct WordForm {
    Spelling spelling;
    std::size_t word = 0;
    bool is_mutated = false;
};

/// Digits and letters are words apart, and the letters of `U.S.A.` are one. It views its text and its rules.
class ParsedPassage {
public:
    ParsedPassage(std::string_view text, const LanguageRules& rules);

    std::string_view text() const { return text_; }
    const LanguageRules& rules() const { return *rules_; }
    const std::vector<PassageWord>& words() const { return words_; }
    const std::vector<WordForm>& forms() const { return forms_; }
    /// Capitals tell nothing in a text that has none.
    bool has_capitals() const { return has_capitals_; }

    std::size_t size() const { return words_.size(); }
    const PassageWord& operator[](std::size_t word) const { return words_[word]; }
    const Spelling& spelling(std::size_t word) const { return forms_[words_[word].forms.first].spelling; }
    std::span<const WordForm> forms_of(std::size_t word) const {
        return std::span(forms_).subspan(words_[word].forms.first, words_[word].forms.size());
    }
    TextRange range_of(Stretch stretch) const {
        return {.begin = words_[stretch.first].range.begin, .end = words_[stretch.end - 1].range.end};
    }
    /// What stands between `word` and the one before.
    std::string_view gap_before(std::size_t word) const {
        return TextRange{.begin = word > 0 ? words_[word - 1].range.end : 0, .end = words_[word].range.begin}.of(text_);
    }

private:
    void add_word(TextRange range, std::string letters);
    bool ends_sentence(std::string_view gap) const;

    std::string_view text_;
    const LanguageRules* rules_;
    std::vector<PassageWord> words_;
    std::vector<WordForm> forms_;
    bool has_capitals_ = false;
};

} // namespace verbena

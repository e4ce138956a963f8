// NLTK's tokeniser follows the Penn Treebank. Each pass sees the spaces that the ones before it added, so order
// matters.
#include "metrics/rewrite.h"
#include "metrics/words.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <span>

namespace verbena {
namespace {

using namespace std::string_view_literals;

bool is_word_character(char32_t character) {
    return character == U'_' || (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_N_MASK)) != 0;
}

bool is_digit(char32_t character) {
    return u_isdigit(static_cast<UChar32>(character)) != 0;
}

char32_t ascii_lower(char32_t character) {
    return character >= U'A' && character <= U'Z' ? character + (U'a' - U'A') : character;
}

bool equals_in_any_case(std::u32string_view text, std::u32string_view lower) {
    return std::ranges::equal(text, lower, {}, ascii_lower);
}

bool is_abbreviation(std::u32string_view stem) {
    constexpr std::array known{U"mr"sv,   U"mrs"sv, U"ms"sv,    U"dr"sv,  U"prof"sv, U"jr"sv,  U"sr"sv,
                               U"st"sv,   U"gen"sv, U"col"sv,   U"lt"sv,  U"sen"sv,  U"inc"sv, U"co"sv,
                               U"corp"sv, U"ltd"sv, U"bros"sv,  U"ft"sv,  U"vs"sv,   U"jan"sv, U"feb"sv,
                               U"aug"sv,  U"sep"sv, U"sept"sv,  U"oct"sv, U"nov"sv,  U"dec"sv, U"a.m"sv,
                               U"p.m"sv,  U"u.s"sv, U"u.s.a"sv, U"u.k"sv, U"d.c"sv,  U"n.y"sv};
    return std::ranges::any_of(known, [stem](std::u32string_view word) { return equals_in_any_case(stem, word); });
}

bool is_number(std::u32string_view stem) {
    return !stem.empty() && is_digit(stem.front()) && std::ranges::all_of(stem, [](char32_t character) {
        return is_digit(character) || is_one_of(character, U".,-");
    });
}

/// A full stop ends a sentence, except in an ellipsis, after an initial or a common English abbreviation, and between a
/// number and a small letter. Other sentence ends make no difference to the words.
bool ends_sentence(std::u32string_view word, char32_t next) {
    word = word.substr(0, word.find_last_not_of(U"\"')]}") + 1);
    if (!word.ends_with(U'.') || word.ends_with(U"..")) {
        return false;
    }
    word.remove_suffix(1);
    const std::u32string_view stem = word.substr(word.find_last_of(U"\"'()[]{}:;") + 1);
    const bool is_initial = stem.size() == 1 && u_isalpha(static_cast<UChar32>(stem.front())) != 0;
    const bool is_ordinal = is_number(stem) && u_islower(static_cast<UChar32>(next)) != 0;
    return !is_initial && !is_ordinal && !is_abbreviation(stem);
}

std::vector<std::u32string_view> split_sentences(std::u32string_view text) {
    std::vector<std::u32string_view> sentences;
    const auto* sentence = text.begin();
    for (const auto* word = sentence; word != text.end();) {
        const auto* end = std::find_if(word, text.end(), is_space);
        const auto* next = std::find_if_not(end, text.end(), is_space);
        if (next == text.end() || ends_sentence({word, end}, *next)) {
            sentences.emplace_back(sentence, end);
            sentence = next;
        }
        word = next;
    }
    return sentences;
}

constexpr auto opening_quote = [](const TextCursor& at) -> std::size_t {
    if (at.here() == U'`') {
        return at.ahead(1) == U'`' ? 2 : 1;
    }
    return is_one_of(at.here(), U"«“‘„") ? 1 : 0;
};

constexpr auto respell_opening_quote = [](const TextCursor& at, std::u32string& replacement) -> std::size_t {
    const bool is_double = at.here() == U'"';
    const bool is_two_singles = at.here() == U'\'' && at.ahead(1) == U'\'' && at.position > 0;
    if (!is_double && !is_two_singles) {
        return 0;
    }
    const bool follows_first_quote = at.position == 1 && at.behind() == U'"';
    if (!is_one_of(at.behind(), U" ([{<") && !follows_first_quote) {
        return 0;
    }
    replacement = U" `` ";
    return is_double ? 1 : 2;
};

constexpr auto respell_closing_quote = [](const TextCursor& at, std::u32string& replacement) -> std::size_t {
    const bool is_double = at.here() == U'"';
    if (!is_double && (at.here() != U'\'' || at.ahead(1) != U'\'' || is_space(at.behind()))) {
        return 0;
    }
    replacement = U" '' ";
    return is_double ? 1 : 2;
};

/// As in Welsh `mae'r`. The letters of English clitics are left for later.
constexpr auto apostrophe_before_letter = [](const TextCursor& at) -> std::size_t {
    const bool found = at.here() == U'\'' && at.behind() != U'\'' && is_word_character(at.ahead(1)) &&
                       !is_word_character(at.ahead(2)) && !is_one_of(ascii_lower(at.ahead(1)), U"mtsd");
    return found ? 1 : 0;
};

void set_last_stop_apart(std::u32string& sentence) {
    const std::size_t last = sentence.find_last_not_of(U"])}>\"'»”’ ");
    if (last != std::u32string::npos && last > 0 && sentence[last] == U'.' && sentence[last - 1] != U'.') {
        sentence.replace(last, 1, U" . ");
    }
}

std::u32string set_punctuation_apart(std::u32string_view sentence) {
    // A comma or colon that was cut off hides the next one: `a,,b` gives `a , ,b`.
    bool after_cut_mark = false;
    return set_apart(sentence, [&after_cut_mark](const TextCursor& at) -> std::size_t {
        after_cut_mark = is_one_of(at.here(), U",:") && !after_cut_mark && !is_digit(at.ahead(1));
        if (at.here() == U'.' && at.ahead(1) == U'.') {
            return std::min(at.rest().find_first_not_of(U'.'), at.rest().size());
        }
        return after_cut_mark || is_one_of(at.here(), U";@#$%&?!") ? 1 : 0;
    });
}

constexpr auto bracket_or_closing_quote = [](const TextCursor& at) -> std::size_t {
    if (at.here() == U'\'') {
        return at.behind() != U'\'' && at.rest().starts_with(U"' ") ? 1 : 0;
    }
    if (at.here() == U'-') {
        return at.ahead(1) == U'-' ? 2 : 0;
    }
    return is_one_of(at.here(), U"*()[]{}<>»”’") ? 1 : 0;
};

/// The rule for any of `clitics` at the end of a word.
template <std::size_t Count>
constexpr auto clitic_among(const std::array<std::u32string_view, Count>& clitics) {
    return [clitics](const TextCursor& at) -> std::size_t {
        if ((at.here() != U'\'' && at.ahead(1) != U'\'') || is_one_of(at.behind(), U"' ")) {
            return 0;
        }
        const auto found = std::ranges::find_if(clitics, [&at](std::u32string_view clitic) {
            return at.rest().starts_with(clitic) && at.ahead(clitic.size()) == U' ';
        });
        return found != clitics.end() ? found->size() : 0;
    };
}

constexpr auto short_clitic = clitic_among(std::array{U"'s"sv, U"'S"sv, U"'m"sv, U"'M"sv, U"'d"sv, U"'D"sv, U"'"sv});
constexpr auto long_clitic =
    clitic_among(std::array{U"'ll"sv, U"'LL"sv, U"'re"sv, U"'RE"sv, U"'ve"sv, U"'VE"sv, U"n't"sv, U"N'T"sv});

struct Contraction {
    std::u32string_view word;
    std::size_t cut = 3;
    bool needs_space_before = false;
    bool needs_space_after = false;

    bool is_at(const TextCursor& at) const {
        return equals_in_any_case(at.rest().substr(0, word.size()), word) &&
               (needs_space_before ? at.behind() == U' ' : !is_word_character(at.behind())) &&
               (needs_space_after ? is_space(at.ahead(word.size())) : !is_word_character(at.ahead(word.size())));
    }
};

constexpr std::array<Contraction, 10> contractions{{{.word = U"cannot"},
                                                    {.word = U"d'ye", .cut = 1},
                                                    {.word = U"gimme"},
                                                    {.word = U"gonna"},
                                                    {.word = U"gotta"},
                                                    {.word = U"lemme"},
                                                    {.word = U"mor'n"},
                                                    {.word = U"wanna", .needs_space_after = true},
                                                    {.word = U"'tis", .cut = 2, .needs_space_before = true},
                                                    {.word = U"'twas", .cut = 2, .needs_space_before = true}}};

constexpr auto split_contraction = [](const TextCursor& at, std::u32string& replacement) -> std::size_t {
    // Their first letters and their third rule out nearly every other word at once.
    if (!is_one_of(ascii_lower(at.here()), U"cdglmw'") || !is_one_of(ascii_lower(at.ahead(2)), U"nymtriw")) {
        return 0;
    }
    for (const Contraction& contraction : contractions) {
        if (contraction.is_at(at)) {
            const std::u32string_view word = at.rest().substr(0, contraction.word.size());
            replacement.assign(U" ").append(word).append(U" ").insert(1 + contraction.cut, U" ");
            return word.size();
        }
    }
    return 0;
};

std::u32string space_out(std::u32string_view sentence) {
    // Most sentences have no quotes, and can do without most passes.
    const bool has_apostrophes = sentence.find(U'\'') != std::u32string_view::npos;
    const bool has_quotes =
        std::ranges::any_of(sentence, [](char32_t character) { return is_one_of(character, U"\"`«“‘„"); }) ||
        (has_apostrophes && sentence.find(U"''") != std::u32string_view::npos);
    std::u32string text(sentence);
    if (has_quotes) {
        text = set_apart(text, opening_quote);
        text = rewrite(text, respell_opening_quote);
    }
    if (has_apostrophes) {
        text = set_apart(text, apostrophe_before_letter);
    }
    set_last_stop_apart(text);
    text = set_punctuation_apart(text);
    text = set_apart(text, bracket_or_closing_quote);
    if (has_quotes) {
        text = rewrite(text, respell_closing_quote);
    }
    if (has_quotes || has_apostrophes) {
        text = set_apart(text, short_clitic);
        text = set_apart(text, long_clitic);
    }
    return rewrite(text, split_contraction);
}

/// No rule changes such a word, or looks further into it than its first letter.
bool is_inert(std::string_view word) {
    const auto lowered = [](char byte) { return ascii_lower(static_cast<unsigned char>(byte)); };
    const auto is_letter = [](char32_t character) { return character >= U'a' && character <= U'z'; };
    const auto is_contraction = [&](const Contraction& contraction) {
        return std::ranges::equal(word, contraction.word, {}, lowered);
    };
    // The contractions that are all letters have five or six.
    return std::ranges::all_of(word, is_letter, lowered) &&
           (word.size() < 5 || word.size() > 6 || std::ranges::none_of(contractions, is_contraction));
}

/// A text in which each run of inert words is cut down to its first letter and a mark, to spare the passes most of it.
class Outline {
public:
    explicit Outline(std::string_view text) : words_(split_at_spaces(text)) {
        const char* copied = text.begin();
        for (auto run = std::ranges::find_if(words_, is_inert); run != words_.end();) {
            const auto end = std::find_if_not(run + 1, words_.end(), is_inert);
            text_.append(to_code_points({copied, run->begin() + 1})).push_back(mark);
            copied = runs_.emplace_back(run, end).back().end();
            run = std::find_if(end, words_.end(), is_inert);
        }
        text_.append(to_code_points({copied, text.end()}));
    }

    std::u32string_view text() const { return text_; }

    /// The words of `spaced`, which is the outline with more spaces, with the runs put back.
    Words filled_in(std::u32string_view spaced) const {
        Words words;
        words.reserve(2 * words_.size());
        auto run = runs_.begin();
        for (const auto* word = std::ranges::find_if_not(spaced, is_space); word != spaced.end();) {
            const auto* end = std::find_if(word, spaced.end(), is_space);
            if (*(end - 1) == mark) {
                for (const std::string_view inert : *run++) {
                    words.emplace_back(inert);
                }
            } else {
                words.push_back(to_utf8({word, end}));
            }
            word = std::find_if_not(end, spaced.end(), is_space);
        }
        return words;
    }

private:
    /// Past the end of Unicode, so in no text.
    static constexpr char32_t mark = 0x110000;

    std::vector<std::string_view> words_;
    std::vector<std::span<const std::string_view>> runs_;
    std::u32string text_;
};

} // namespace

Words nltk_words(std::string_view text) {
    const Outline outline(trim(text));
    std::u32string spaced;
    for (const std::u32string_view sentence : split_sentences(outline.text())) {
        spaced.append(space_out(sentence)).append(U" ");
    }
    return outline.filled_in(spaced);
}

} // namespace verbena

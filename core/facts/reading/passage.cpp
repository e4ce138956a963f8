#include "facts/reading/passage.h"

#include "text/characters.h"
#include "text/folding.h"

#include <unicode/uchar.h>

namespace verbena {
namespace {

bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Whether the points and commas in `digits` are those of one number, unlike those of `31.12.2006` and `May 4,2009`.
bool is_one_number(std::string_view digits) {
    const std::size_t first = digits.find_first_of(".,");
    const std::size_t last = digits.find_last_of(".,");
    if (first == last) {
        return first > 2 || digits.size() - first != 5 || !digits.substr(first).starts_with(",20");
    }
    return digits[first] != digits[last] || digits.size() - last == 4;
}

void add_digits(std::vector<TextRange>& pieces, TextRange digits, std::string_view text) {
    const bool is_whole = is_one_number(digits.of(text));
    while (digits.begin < digits.end) {
        const std::size_t length =
            is_whole ? digits.size() : std::min(digits.of(text).find_first_of(".,"), digits.size());
        pieces.push_back({.begin = digits.begin, .end = digits.begin + length});
        digits.begin += length + 1;
    }
}

/// The words, cut between digits and letters.
std::vector<TextRange> pieces_of(std::string_view text) {
    const std::vector<TextRange> words = word_ranges(text);
    std::vector<TextRange> pieces;
    pieces.reserve(words.size());
    for (const TextRange word : words) {
        for (TextRange piece{.end = word.begin}; piece.end < word.end;) {
            piece.begin = piece.end;
            const bool is_digits = is_ascii_digit(text[piece.begin]);
            const auto belongs = [is_digits](char byte) {
                return is_digits ? is_ascii_digit(byte) || byte == '.' || byte == ',' : !is_ascii_digit(byte);
            };
            while (piece.end < word.end && belongs(text[piece.end])) {
                ++piece.end;
            }
            if (is_digits) {
                add_digits(pieces, piece, text);
            } else {
                pieces.push_back(piece);
            }
        }
    }
    return pieces;
}

bool is_single_letter(std::string_view word) {
    std::size_t offset = 0;
    return !is_digit(step_forward(word, offset)) && offset == word.size();
}

struct Capitals {
    std::size_t all = 0;
    std::size_t at_end = 0;
    /// The offset of the first.
    std::size_t first = 0;
};

Capitals capitals_of(std::string_view word) {
    Capitals capitals;
    for (std::size_t offset = 0; offset < word.size();) {
        capitals.first = capitals.all == 0 ? offset : capitals.first;
        const bool is_capital = u_isupper(static_cast<UChar32>(step_forward(word, offset))) != 0;
        capitals.all += is_capital ? 1 : 0;
        capitals.at_end = is_capital ? capitals.at_end + 1 : 0;
    }
    return capitals;
}

} // namespace

ParsedPassage::ParsedPassage(std::string_view text, const LanguageRules& rules) : text_(text), rules_(&rules) {
    const std::vector<TextRange> pieces = pieces_of(text);
    words_.reserve(pieces.size());
    forms_.reserve(pieces.size() * 2);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        TextRange range = pieces[index];
        std::string letters;
        append_folded(letters, range.of(text));
        while (index + 1 < pieces.size() && pieces[index + 1].begin == range.end + 1 && text[range.end] == '.' &&
               is_single_letter(pieces[index].of(text)) && is_single_letter(pieces[index + 1].of(text))) {
            append_folded(letters, pieces[++index].of(text));
            range.end = pieces[index].end;
        }
        add_word(range, std::move(letters));
    }
}

bool ParsedPassage::ends_sentence(std::string_view gap) const {
    // An initial or a short title, such as "Dr", ends none.
    const PassageWord& last = words_.back();
    const bool is_abbreviation = last.is_capitalised && !last.is_acronym && last.range.size() <= 2;
    return gap.find_first_of(".!?") != std::string_view::npos && !is_abbreviation;
}

void ParsedPassage::add_word(TextRange range, std::string letters) {
    const std::string_view written = range.of(text_);
    const Capitals capitals = capitals_of(written);
    PassageWord word{.range = range, .forms = {.first = forms_.size()}, .starts_sentence = words_.empty()};
    word.is_digits = is_ascii_digit(written.front());
    word.is_capitalised = capitals.all > 0;
    word.is_acronym = !word.is_digits && (capitals.at_end >= 2 || written.find('.') != std::string_view::npos);
    word.is_one_letter = is_single_letter(written);
    if (!words_.empty()) {
        const std::string_view gap = TextRange{.begin = words_.back().range.end, .end = range.begin}.of(text_);
        word.starts_sentence = ends_sentence(gap) && (word.is_capitalised || !has_capitals_ || gap.ends_with(' '));
        word.sentence = words_.back().sentence + (word.starts_sentence ? 1 : 0);
        word.is_attached = gap.empty() && !word.is_digits && letters.size() <= 4;
    }
    has_capitals_ |= word.is_capitalised;

    std::vector<BaseWord> bases = rules_->bases_of(letters);
    // A name's capital shows where it starts, past a lost space or a prefix that no rule knows.
    if (word.is_capitalised && capitals.first > 0) {
        BaseWord name{.letters = fold(written.substr(capitals.first))};
        if (std::ranges::find(bases, name.letters, &BaseWord::letters) == bases.end()) {
            bases.push_back(std::move(name));
        }
    }
    forms_.push_back({.spelling = rules_->spell(std::move(letters)), .word = words_.size()});
    word.traits = rules_->traits_of(forms_.back().spelling);
    word.traits.is_function_word &= !word.is_acronym;
    // Where no file lists them, the short words are taken to be the function words.
    word.traits.is_function_word |=
        !rules_->is_described() && !word.is_digits && !word.looks_like_name() && written.size() <= 3;
    for (BaseWord& base : bases) {
        if (base.is_mutated && word.traits.is_function_word && !word.looks_like_name()) {
            break;
        }
        forms_.push_back(
            {.spelling = rules_->spell(std::move(base.letters)), .word = words_.size(), .is_mutated = base.is_mutated});
        WordTraits traits = rules_->traits_of(forms_.back().spelling);
        traits.is_function_word &= !base.is_mutated;
        // Too many small words could be a mutated abbreviation of a month.
        traits.month = word.is_capitalised ? traits.month : 0;
        word.traits.add(traits);
    }
    word.forms.end = forms_.size();
    words_.push_back(word);
}

} // namespace verbena

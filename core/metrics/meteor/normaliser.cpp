#include "metrics/meteor/normaliser.h"

#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>

namespace verbena {
namespace {

using namespace std::string_view_literals;

bool is_digit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

/// Meteor knows only the Latin and Cyrillic alphabets. Any other letter is punctuation to it.
bool is_letter(char32_t character) {
    constexpr std::array<std::pair<char32_t, char32_t>, 9> ranges{{{U'a', U'z'},
                                                                   {U'A', U'Z'},
                                                                   {0x400, 0x527},
                                                                   {0xC0, 0xD6},
                                                                   {0xD8, 0xF6},
                                                                   {0xF8, 0x17E},
                                                                   {0x1D00, 0x1D7F},
                                                                   {0xA640, 0xA66E},
                                                                   {0xA67E, 0xA697}}};
    return std::ranges::any_of(
        ranges, [character](const auto& range) { return character >= range.first && character <= range.second; });
}

bool is_letter_or_digit(char32_t character) {
    return is_letter(character) || is_digit(character);
}

/// Respells `mark` where it stands between two such characters. One that follows a respelt mark precedes no other.
void respell(std::u32string& text, auto is_before, char32_t mark, auto is_after, std::u32string_view spelling) {
    for (std::size_t place = text.find(mark, 1); place < text.size() - 1; place = text.find(mark, place + 1)) {
        if (is_before(text[place - 1]) && is_after(text[place + 1])) {
            text.replace(place, 1, spelling);
            place += spelling.size() + 1;
        }
    }
}

void respell(std::u32string& text, std::u32string_view from, std::u32string_view to) {
    for (std::size_t place = text.find(from); place != std::u32string::npos;
         place = text.find(from, place + to.size())) {
        text.replace(place, from.size(), to);
    }
}

/// Sets apart runs of stops, and the marks whose neighbours do not matter. The result has a space at either end.
std::u32string space_out_symbols(std::u32string_view word) {
    std::u32string text = U" ";
    while (!word.empty()) {
        const std::size_t length = std::clamp<std::size_t>(word.find_first_not_of(U'.'), 1, word.size());
        if (U"`‘’"sv.find(word.front()) != std::u32string_view::npos) {
            text.push_back(U'\'');
        } else if (length == 1 &&
                   (is_letter_or_digit(word.front()) || U" .',-"sv.find(word.front()) != std::u32string_view::npos)) {
            text.push_back(word.front());
        } else {
            text.append(U" ").append(word.substr(0, length)).append(U" ");
        }
        word.remove_prefix(length);
    }
    return text.append(U" ");
}

void space_out_english_apostrophes(std::u32string& text) {
    const auto is_other = std::not_fn(is_letter);
    respell(text, is_other, U'\'', is_other, U" ' ");
    respell(text, std::not_fn(is_letter_or_digit), U'\'', is_letter, U" ' ");
    respell(text, is_letter, U'\'', is_other, U" ' ");
    respell(text, is_letter, U'\'', is_letter, U" '");
    respell(text, is_digit, U'\'', [](char32_t character) { return character == U's'; }, U" '");
}

std::string space_out_marks(std::u32string_view word, Apostrophes apostrophes) {
    std::u32string text = space_out_symbols(word);
    const auto is_no_digit = std::not_fn(is_digit);
    respell(text, is_no_digit, U',', is_no_digit, U" , ");
    respell(text, is_digit, U',', is_no_digit, U" , ");
    respell(text, is_no_digit, U',', is_digit, U" , ");
    for (const std::u32string_view quote : {U"“"sv, U"”"sv, U"''"sv}) {
        respell(text, quote, U" \" ");
    }
    respell(text, U"–", U"-");
    respell(text, U"--", U"-");
    const auto ends_part = [](char32_t character) { return character == U'.' || is_letter_or_digit(character); };
    respell(text, ends_part, U'-', is_letter_or_digit, U" ");
    if (apostrophes == Apostrophes::english) {
        space_out_english_apostrophes(text);
    } else {
        respell(text, U"'", U" ' ");
    }
    return to_utf8(text);
}

/// An initial, or a title or the like that stands before a name.
bool is_prefix_of_name(std::string_view stem) {
    constexpr std::array titles{"Mr"sv,  "Mrs"sv, "Ms"sv,  "Dr"sv,   "Prof"sv, "Sr"sv, "St"sv, "Gen"sv,
                                "Col"sv, "Lt"sv,  "Sen"sv, "Corp"sv, "Bros"sv, "v"sv,  "vs"sv};
    return (stem.size() == 1 && stem.front() >= 'A' && stem.front() <= 'Z') || std::ranges::count(titles, stem) > 0;
}

/// Adds a word that ends in a stop, which belongs to an abbreviation or ends a sentence.
void add_stopped_word(std::vector<std::string>& words, std::string_view word, std::string_view next) {
    const std::string_view stem = word.substr(0, word.size() - 1);
    const bool is_before_small_letter = !next.empty() && next.front() >= 'a' && next.front() <= 'z';
    if (stem.find('.') != std::string_view::npos && std::ranges::any_of(to_code_points(stem), is_letter)) {
        words.push_back(to_lower(replace_all(stem, ".", "")));
    } else if (stem.empty() || stem.ends_with('.') || is_before_small_letter || is_prefix_of_name(stem)) {
        words.push_back(to_lower(word));
    } else {
        words.push_back(to_lower(stem));
        words.emplace_back(".");
    }
}

bool is_plain_word(std::string_view word) {
    const auto is_plain_byte = [](unsigned char byte) { return byte < 0x80 && is_letter_or_digit(byte); };
    return std::ranges::all_of(word, is_plain_byte) || std::ranges::all_of(to_code_points(word), is_letter_or_digit);
}

/// Most words need no work. The others are taken in runs, since a mark can hide the one after it across a space.
std::vector<std::string> cut_off_marks(std::span<std::string> words, Apostrophes apostrophes) {
    std::vector<std::string> pieces;
    pieces.reserve(2 * words.size());
    for (auto word = words.begin(); word != words.end();) {
        const auto plain = std::find_if(word, words.end(), is_plain_word);
        if (plain - word > 1 || (plain != word && *word != "." && *word != ",")) {
            const std::string spaced =
                space_out_marks(to_code_points(fmt::to_string(fmt::join(word, plain, " "))), apostrophes);
            for (const std::string_view piece : split_at_spaces(spaced)) {
                pieces.emplace_back(piece);
            }
            word = plain;
        } else {
            pieces.push_back(std::move(*word++));
        }
    }
    return pieces;
}

} // namespace

std::vector<std::string> normalise_for_meteor(std::vector<std::string> words, Apostrophes apostrophes) {
    const std::vector<std::string> pieces = cut_off_marks(words, apostrophes);
    words.clear();
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index].ends_with('.')) {
            add_stopped_word(words, pieces[index],
                             index + 1 < pieces.size() ? std::string_view(pieces[index + 1]) : "");
        } else {
            words.push_back(to_lower(pieces[index]));
        }
    }
    return words;
}

} // namespace verbena

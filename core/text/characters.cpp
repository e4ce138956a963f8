#include "text/characters.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace verbena {
namespace {

char32_t step_back(std::string_view text, std::size_t& offset) {
    if (offset == 0) {
        return 0;
    }
    --offset;
    while (offset > 0 && U8_IS_TRAIL(text[offset])) {
        --offset;
    }
    std::size_t start = offset;
    return step_forward(text, start);
}

bool has_category(char32_t character, std::uint32_t mask) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & mask) != 0;
}

bool is_ascii_word_character(char32_t character) {
    const char32_t lower_case = character | 0x20U;
    return (lower_case >= U'a' && lower_case <= U'z') || (character >= U'0' && character <= U'9');
}

bool is_word_character(char32_t character) {
    if (character < 0x80) {
        return is_ascii_word_character(character);
    }
    return has_category(character, U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK) && !is_apostrophe(character);
}

/// Whether the punctuation that starts at `offset` ties its two neighbours into one word.
bool joins_neighbours(std::string_view text, std::size_t offset) {
    std::size_t back = offset;
    const char32_t middle = step_forward(text, offset);
    if (middle == U'.' || middle == U',') {
        return is_digit(step_back(text, back)) && is_digit(step_forward(text, offset));
    }
    if (!is_apostrophe(middle)) {
        return false;
    }
    const char32_t next = step_forward(text, offset);
    const bool is_possessive = (next == U's' || next == U'S') && !is_word_character(step_forward(text, offset));
    return !is_possessive && is_word_character(step_back(text, back)) && is_word_character(next);
}

bool is_in_word(std::string_view text, std::size_t offset) {
    std::size_t next = offset;
    return is_word_character(step_forward(text, next)) || joins_neighbours(text, offset);
}

} // namespace

char32_t step_forward(std::string_view text, std::size_t& offset) {
    if (offset >= text.size()) {
        return 0;
    }
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(bytes, offset, text.size(), character); // NOLINT: ICU's macro
    return static_cast<char32_t>(character);
}

bool is_apostrophe(char32_t character) {
    return std::u32string_view(U"'’‘ʼʻ`´′").find(character) != std::u32string_view::npos;
}

bool is_digit(char32_t character) {
    return has_category(character, U_GC_ND_MASK);
}

bool splits_letter(std::string_view text, std::size_t offset) {
    constexpr char32_t first_mark = 0x300;
    const char32_t next = step_forward(text, offset);
    return next >= first_mark && has_category(next, U_GC_MN_MASK);
}

bool splits_word(std::string_view text, std::size_t offset) {
    std::size_t previous = offset;
    return step_back(text, previous) != 0 && is_in_word(text, previous) && is_in_word(text, offset);
}

std::vector<TextRange> word_ranges(std::string_view text) {
    std::vector<TextRange> words;
    words.reserve(text.size() / 5);
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        if (text[offset] == ' ') {
            ++offset;
            continue;
        }
        if (!is_word_character(step_forward(text, offset)) && !joins_neighbours(text, start)) {
            continue;
        }
        while (offset < text.size() && is_ascii_word_character(static_cast<unsigned char>(text[offset]))) {
            ++offset;
        }
        if (words.empty() || words.back().end != start) {
            words.push_back({.begin = start});
        }
        words.back().end = offset;
    }
    return words;
}

} // namespace verbena

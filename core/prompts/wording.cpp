#include "prompts/wording.h"

#include "corpus/entry.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

namespace verbena {
namespace {

bool is_in_category(char32_t code_point, std::uint32_t mask) {
    return (U_MASK(u_charType(static_cast<UChar32>(code_point))) & mask) != 0;
}

} // namespace

std::string split_at_capitals(std::string_view name) {
    // The spaces give every letter two neighbours.
    const std::u32string letters = U' ' + to_code_points(with_spaces(name)) + U' ';
    std::u32string words;
    for (std::size_t index = 1; index + 1 < letters.size(); ++index) {
        const char32_t letter = letters[index];
        const bool outside_acronym = is_in_category(letters[index + 1], U_GC_LL_MASK);
        const std::uint32_t word_ends = outside_acronym ? U_GC_L_MASK | U_GC_ND_MASK : U_GC_LL_MASK;
        const bool starts_word = is_in_category(letter, U_GC_LU_MASK) && is_in_category(letters[index - 1], word_ends);
        if (starts_word) {
            words += U' ';
        }
        words +=
            starts_word && outside_acronym ? static_cast<char32_t>(u_tolower(static_cast<UChar32>(letter))) : letter;
    }
    return to_utf8(words);
}

std::string_view without_literal_marks(std::string_view name) {
    const std::size_t closing = name.rfind('"');
    if (!name.starts_with('"') || closing == 0) {
        return name.substr(0, name.find("^^"));
    }
    const std::string_view mark = name.substr(closing + 1);
    return mark.empty() || mark.starts_with("^^") || mark.starts_with('@') ? name.substr(1, closing - 1) : name;
}

std::string letters_of(std::string_view name) {
    std::u32string letters = to_code_points(to_lower(to_nfc(name)));
    std::erase_if(letters, [](char32_t letter) { return letter == U'_' || is_space(letter); });
    return to_utf8(letters);
}

bool starts_with_capital(std::string_view name) {
    return !name.empty() && is_in_category(to_code_points(name).front(), U_GC_LU_MASK);
}

std::string capitalised(std::string_view sentence) {
    std::u32string letters = to_code_points(sentence);
    if (!letters.empty()) {
        letters.front() = static_cast<char32_t>(u_totitle(static_cast<UChar32>(letters.front())));
    }
    return to_utf8(letters);
}

} // namespace verbena

#include "checks/specimen.h"

#include "text/characters.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace verbena {

bool is_in_triples(std::string_view words, const Entry& entry) {
    const auto holds_words = [words](std::string_view name) {
        const auto is_same = [](char in_name, char in_words) {
            return in_name == in_words || (in_name == '_' && in_words == ' ');
        };
        return !std::ranges::search(name, words, is_same).empty();
    };
    return std::ranges::any_of(
        entry.triples, [&](const Triple& triple) { return holds_words(triple.subject) || holds_words(triple.object); });
}

bool starts_in_lower_case(std::string_view word) {
    std::size_t offset = 0;
    return u_islower(static_cast<UChar32>(step_forward(word, offset))) != 0;
}

std::string quotation_of(std::string_view words) {
    constexpr std::size_t most_characters = 60;
    const std::u32string characters = to_code_points(words);
    return characters.size() <= most_characters ? std::string(words)
                                                : to_utf8(characters.substr(0, most_characters)) + "…";
}

} // namespace verbena

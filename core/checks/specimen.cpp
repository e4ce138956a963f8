#include "checks/specimen.h"

#include "prompts/wording.h"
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

std::vector<TextRange> object_in(std::string_view english, const Triple& triple) {
    // Texts leave out what tells namesakes apart, as in `Albany,_Georgia` and `Squeeze_(album)`.
    const std::string object = with_spaces(without_literal_marks(triple.object));
    const std::string_view name = trim(std::string_view(object).substr(0, object.find_first_of(",(")));
    const std::size_t at = english.find(name);
    if (name.empty() || at == std::string_view::npos) {
        return {};
    }
    return {{.begin = at, .end = at + name.size()}};
}

bool ends_in_full_stop(const Specimen& specimen) {
    constexpr std::array<std::string_view, 7> stops{".", "!", "?", "…", "。", "।", "؟"};
    const std::string_view end = specimen.text.substr(specimen.words.back().end);
    return std::ranges::any_of(stops,
                               [end](std::string_view stop) { return end.find(stop) != std::string_view::npos; });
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

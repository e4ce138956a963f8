#include "facts/language/forms.h"

#include "text/characters.h"

namespace verbena {

std::vector<Form> find_forms(std::string_view text, std::string_view words, std::string_view /*language*/) {
    std::vector<Form> forms;
    for (std::size_t at = text.find(words); !words.empty() && at != std::string_view::npos;
         at = text.find(words, at + words.size())) {
        const TextRange range{.begin = at, .end = at + words.size()};
        if (is_whole_words(text, range)) {
            forms.push_back({.range = range});
        }
    }
    return forms;
}

std::vector<std::string> base_forms(std::string_view word, std::string_view /*language*/) {
    const std::size_t apostrophe = word.find('\'');
    return apostrophe == 1 ? std::vector{std::string(word.substr(2))} : std::vector<std::string>{};
}

std::vector<std::string> special_letters(std::string_view language) {
    return language == "cy" ? std::vector<std::string>{"â", "ê", "î", "ô", "û", "ŵ", "ŷ"} : std::vector<std::string>{};
}

} // namespace verbena

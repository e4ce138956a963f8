// A text that was not translated, or went into another language.
#include "checks/specimen.h"
#include "text/guess_language.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {

void check_translated(const Specimen& specimen, TextProblems& problems) {
    const std::vector<TextRange> whole{{.begin = specimen.words.front().begin, .end = specimen.words.back().end}};
    const auto is_copy = [&specimen](const Text& text) {
        return is_text_in(text, source_language) && trim(text.content) == trim(specimen.text);
    };
    // Names and numbers alone read the same in many languages.
    const bool has_own_words = std::ranges::any_of(
        specimen.words, [&specimen](TextRange word) { return starts_in_lower_case(word.of(specimen.text)); });
    if (!specimen.sources.empty() && has_own_words && std::ranges::any_of(specimen.entry.texts, is_copy)) {
        problems.push_back({.check = Check::untranslated,
                            .message = Message(phrase("This is the English text, untranslated.")),
                            .words = whole,
                            .damage = 0.99});
    } else if (const auto other = guess_other_language(std::array{std::string(specimen.text)}, specimen.language)) {
        problems.push_back({.check = Check::untranslated,
                            .message = Message(phrase("The text seems to be in %1."), language_title(*other)),
                            .words = whole,
                            .damage = 0.9});
    }
}

} // namespace verbena

#include "actions/translating/fill_dictionary.h"

#include "prompts/wording.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// Models are trained on sentences, and end a few words as they would a sentence.
std::string_view without_added_stop(std::string_view translation, std::string_view english) {
    translation = trim(translation);
    if (translation.ends_with('.') && !english.ends_with('.')) {
        translation.remove_suffix(1);
    }
    return translation;
}

/// Given a bare word, a model may make up a sentence around it, or repeat itself up to the length limit.
bool is_plausible_for(std::string_view translation, std::string_view english) {
    const std::size_t most_words = (3 * split_at_spaces(english).size()) + 1;
    const std::size_t most_letters = (4 * english.size()) + 24;
    return !is_blank(translation) && split_at_spaces(translation).size() <= most_words &&
           to_code_points(translation).size() <= most_letters;
}

} // namespace

Dictionary fill_dictionary(std::span<const Entry> entries, const FillRequest& request, const Monitor& monitor) {
    std::vector<std::string> terms;
    TranslateRequest asked{.translator = request.translator};
    for (CorpusTerm& term : terms_of(entries)) {
        const TermTranslation* known = request.dictionary.find(term.term);
        if (known == nullptr || (known->is_machine && request.redoes_machine_terms)) {
            asked.texts.push_back(split_at_capitals(term.term));
            terms.push_back(std::move(term.term));
        }
    }
    Dictionary filled;
    if (terms.empty()) {
        return filled;
    }
    const Translation translation = translate_texts(asked, monitor);
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const std::string_view text = without_added_stop(translation.texts.at(index), asked.texts[index]);
        if (is_plausible_for(text, asked.texts[index])) {
            filled.put({.term = terms[index], .text = std::string(text), .is_machine = true});
        }
    }
    if (const std::size_t left = terms.size() - filled.translations().size(); left > 0) {
        monitor.warn(Message(
            phrase("%1 of %2 terms are not filled in, because the model gave nothing or far too much for them."), left,
            terms.size()));
    }
    return filled;
}

} // namespace verbena

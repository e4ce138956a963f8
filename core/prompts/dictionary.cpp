#include "prompts/dictionary.h"

#include "base/json.h"
#include "prompts/wording.h"
#include "text/language_title.h"
#include "text/unicode.h"

namespace verbena {

TermKey::TermKey(std::string_view term) : letters(letters_of(term)), is_capitalised(starts_with_capital(trim(term))) {}

const TermTranslation* Dictionary::find(std::string_view term) const {
    TermKey key(term);
    auto found = translations_.find(key);
    if (found == translations_.end()) {
        key.is_capitalised = !key.is_capitalised;
        found = translations_.find(key);
    }
    return found != translations_.end() ? &found->second : nullptr;
}

void Dictionary::put(TermTranslation translation) {
    translation.term = std::string(trim(translation.term));
    translation.text = to_nfc(trim(translation.text));
    if (!translation.text.empty()) {
        TermKey key(translation.term);
        translations_.insert_or_assign(std::move(key), std::move(translation));
    } else if (const TermTranslation* known = find(translation.term)) {
        translations_.erase(TermKey(known->term));
    }
}

void Dictionary::put_all(const Dictionary& other) {
    for (const auto& [key, translation] : other.translations_) {
        translations_.insert_or_assign(key, translation);
    }
}

std::string to_writing(const Dictionary& dictionary) {
    Json writing = {{"typed", Json::object()}, {"machine", Json::object()}};
    for (const auto& [key, translation] : dictionary.translations()) {
        writing[translation.is_machine ? "machine" : "typed"][translation.term] = translation.text;
    }
    return writing.dump();
}

Dictionary dictionary_in(const std::map<std::string, std::string>& writings, const std::string& language) {
    Dictionary dictionary;
    const auto stored = writings.find(language);
    if (stored == writings.end()) {
        return dictionary;
    }
    try {
        const Json writing = Json::parse(stored->second);
        for (const bool is_machine : {true, false}) {
            for (const auto& [term, text] : writing.at(is_machine ? "machine" : "typed").items()) {
                dictionary.put({.term = term, .text = text.get<std::string>(), .is_machine = is_machine});
            }
        }
    } catch (const Json::exception& exception) {
        throw Error(phrase("The stored %1 dictionary is damaged: %2."), language_title(language), reason_of(exception));
    }
    return dictionary;
}

} // namespace verbena

#include "quality/scripts.h"

#include "text/characters.h"
#include "text/language_title.h"
#include "text/writing_systems.h"

#include <algorithm>
#include <functional>
#include <set>

namespace verbena {
namespace {

/// A letter, and its script.
struct ScriptLetter {
    std::string_view letter;
    UScriptCode script = USCRIPT_COMMON;
};

std::optional<ScriptLetter> first_letter(std::string_view text, const auto& is_wanted) {
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        if (const auto script = own_script_of(step_forward(text, offset)); script && is_wanted(*script)) {
            return ScriptLetter{.letter = text.substr(start, offset - start), .script = *script};
        }
    }
    return std::nullopt;
}

/// The words of `text` that are in no name of the entry's triples.
std::vector<TextRange> words_outside_names(std::string_view text, const Entry& entry) {
    std::set<std::string_view> in_names;
    for (const Triple& triple : entry.triples) {
        for (const std::string* name : {&triple.subject, &triple.object}) {
            for (const TextRange word : word_ranges(*name)) {
                in_names.insert(word.of(*name));
            }
        }
    }
    std::vector<TextRange> words;
    for (const TextRange word : word_ranges(text)) {
        if (!in_names.contains(word.of(text))) {
            words.push_back(word);
        }
    }
    return words;
}

/// Latin and Cyrillic share the shapes of many letters, so a slip between them cannot be seen. Other scripts do mix
/// within a word, as in `μm`, or in Japanese.
bool is_latin_or_cyrillic(int script) {
    return script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC;
}

bool is_all_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

} // namespace

ScriptCheck::ScriptCheck(std::string language) : language_(std::move(language)) {
    std::ranges::copy(scripts_of_language(language_), std::back_inserter(scripts_));
}

bool ScriptCheck::expects_latin_or_cyrillic() const {
    return std::ranges::all_of(scripts_, is_latin_or_cyrillic);
}

std::optional<ScriptFault> ScriptCheck::fault_of(std::string_view text, const Entry& entry) const {
    const auto is_own = [this](int script) { return std::ranges::find(scripts_, script) != scripts_.end(); };
    const auto is_foreign = std::not_fn(is_own);
    if (scripts_.empty() || (is_own(USCRIPT_LATIN) && is_all_ascii(text)) || !first_letter(text, is_foreign)) {
        return std::nullopt;
    }
    std::size_t own_words = 0;
    std::vector<TextRange> foreign_words;
    UScriptCode foreign_script = USCRIPT_COMMON;
    for (const TextRange word : words_outside_names(text, entry)) {
        const std::optional<ScriptLetter> native = first_letter(word.of(text), is_own);
        const std::optional<ScriptLetter> foreign = first_letter(word.of(text), is_foreign);
        if (native && foreign && is_latin_or_cyrillic(native->script) && is_latin_or_cyrillic(foreign->script)) {
            const Message sentence(phrase(R"(The word "%1" in a text in %2 mixes scripts: its "%3" is %4.)"),
                                   word.of(text), language_title(language_), foreign->letter,
                                   uscript_getName(foreign->script));
            return ScriptFault{.sentence = sentence, .words = {word}, .is_within_word = true};
        }
        if (native) {
            ++own_words;
        } else if (foreign) {
            foreign_words.push_back(word);
            foreign_script = foreign->script;
        }
    }
    if (foreign_words.size() <= 2 * own_words) {
        return std::nullopt;
    }
    return ScriptFault{.sentence = Message(phrase("A text in %1 is written mostly in the %2 script."),
                                           language_title(language_), uscript_getName(foreign_script)),
                       .words = std::move(foreign_words)};
}

} // namespace verbena

#include "browse/scripts.h"

#include "text/characters.h"
#include "text/language.h"

#include <unicode/uscript.h>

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
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(step_forward(text, offset)), &status);
        if (script != USCRIPT_COMMON && script != USCRIPT_INHERITED && is_wanted(script)) {
            return ScriptLetter{.letter = text.substr(start, offset - start), .script = script};
        }
    }
    return std::nullopt;
}

/// The words of `text` that are in no name of the entry's triples.
std::vector<std::string_view> words_outside_names(std::string_view text, const Entry& entry) {
    std::set<std::string_view> in_names;
    for (const Triple& triple : entry.triples) {
        for (const std::string* name : {&triple.subject, &triple.object}) {
            for (const TextRange word : word_ranges(*name)) {
                in_names.insert(word.of(*name));
            }
        }
    }
    std::vector<std::string_view> words;
    for (const TextRange word : word_ranges(text)) {
        if (!in_names.contains(word.of(text))) {
            words.push_back(word.of(text));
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

std::optional<Message> ScriptCheck::fault_of(const Text& text, const Entry& entry) {
    const std::vector<int>& own = scripts_of(text.language);
    const auto is_own = [&own](int script) { return std::ranges::find(own, script) != own.end(); };
    const auto is_foreign = std::not_fn(is_own);
    if (own.empty() || (is_own(USCRIPT_LATIN) && is_all_ascii(text.content)) ||
        !first_letter(text.content, is_foreign)) {
        return std::nullopt;
    }
    std::size_t own_words = 0;
    std::size_t foreign_words = 0;
    UScriptCode foreign_script = USCRIPT_COMMON;
    for (const std::string_view word : words_outside_names(text.content, entry)) {
        const std::optional<ScriptLetter> native = first_letter(word, is_own);
        const std::optional<ScriptLetter> foreign = first_letter(word, is_foreign);
        if (native && foreign && is_latin_or_cyrillic(native->script) && is_latin_or_cyrillic(foreign->script)) {
            return Message(phrase(R"(The word "%1" in a text in %2 mixes scripts: its "%3" is %4.)"), word,
                           language_name(text.language), foreign->letter, uscript_getName(foreign->script));
        }
        if (native) {
            ++own_words;
        } else if (foreign) {
            ++foreign_words;
            foreign_script = foreign->script;
        }
    }
    if (foreign_words <= 2 * own_words) {
        return std::nullopt;
    }
    return Message(phrase("A text in %1 is written mostly in the %2 script."), language_name(text.language),
                   uscript_getName(foreign_script));
}

const std::vector<int>& ScriptCheck::scripts_of(const std::string& language) {
    const auto [found, is_new] = scripts_.try_emplace(language);
    if (is_new) {
        std::array<UScriptCode, 8> codes{};
        UErrorCode status = U_ZERO_ERROR;
        // Without a separator ICU would take `yi`, which is Yiddish, for the name of the Yi script.
        const std::string locale = language.find('-') == std::string::npos ? language + '_' : language;
        const int count = uscript_getCode(locale.c_str(), codes.data(), codes.size(), &status);
        found->second.assign(codes.begin(), codes.begin() + (U_SUCCESS(status) != 0 ? count : 0));
    }
    return found->second;
}

} // namespace verbena

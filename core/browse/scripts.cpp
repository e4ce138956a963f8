#include "browse/scripts.h"

#include "browse/characters.h"
#include "browse/matcher.h"
#include "text/language.h"

#include <unicode/uscript.h>

#include <algorithm>
#include <span>

namespace verbena {
namespace {

struct WordScripts {
    std::size_t own_letters = 0;
    std::size_t foreign_letters = 0;
    /// The first foreign one.
    UScriptCode script = USCRIPT_COMMON;
    std::string_view letter;
};

WordScripts scripts_in(std::string_view word, std::span<const int> own) {
    WordScripts found;
    for (std::size_t offset = 0; offset < word.size();) {
        const std::size_t start = offset;
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(step_forward(word, offset)), &status);
        if (std::ranges::find(own, script) != own.end()) {
            ++found.own_letters;
        } else if (script != USCRIPT_COMMON && script != USCRIPT_INHERITED && found.foreign_letters++ == 0) {
            found.script = script;
            found.letter = word.substr(start, offset - start);
        }
    }
    return found;
}

bool is_in_triples(std::string_view word, const Entry& entry) {
    Matcher matcher({.text = std::string(word), .exact = true, .whole_words = true});
    return std::ranges::any_of(entry.triples, [&matcher](const Triple& triple) {
        return matcher.occurs_in(triple.subject) || matcher.occurs_in(triple.object);
    });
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
    if (own.empty() || (own.front() == USCRIPT_LATIN && is_all_ascii(text.content))) {
        return std::nullopt;
    }
    std::size_t own_words = 0;
    std::size_t foreign_words = 0;
    UScriptCode foreign_script = USCRIPT_COMMON;
    for (const TextRange range : word_ranges(text.content)) {
        const std::string_view word = range.of(text.content);
        const WordScripts scripts = scripts_in(word, own);
        if (scripts.foreign_letters == 0) {
            own_words += scripts.own_letters > 0 ? 1 : 0;
        } else if (is_in_triples(word, entry)) {
            continue;
        } else if (scripts.own_letters == 0) {
            ++foreign_words;
            foreign_script = scripts.script;
        } else if (is_latin_or_cyrillic(scripts.script) && is_latin_or_cyrillic(own.front())) {
            return Message(phrase("The word \"%1\" in a text in %2 mixes scripts: its \"%3\" is %4."), word,
                           language_name(text.language), scripts.letter, uscript_getName(scripts.script));
        } else {
            ++own_words;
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

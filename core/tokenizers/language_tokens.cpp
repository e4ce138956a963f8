#include "tokenizers/language_tokens.h"

#include <unicode/locid.h>

#include <algorithm>
#include <map>

namespace verbena {
namespace {

/// The language tag within a token, or nothing.
std::string_view code_in(std::string_view token, TokenizerFamily family) {
    if (family == TokenizerFamily::nllb && token.size() == 8 && token[3] == '_' && token[4] >= 'A' && token[4] <= 'Z') {
        return token;
    }
    if (family == TokenizerFamily::m2m100 && token.size() > 4 && token.starts_with("__") && token.ends_with("__")) {
        return token.substr(2, token.size() - 4);
    }
    return {};
}

/// ICU takes `arb` for `ar` and `swh` for `sw`, but leaves these apart. `ns` is M2M-100's own.
std::string with_further_aliases(const std::string& language) {
    static const std::map<std::string, std::string> aliases{{"no", "nb"}, {"ns", "nso"}, {"fuv", "ff"}, {"quy", "qu"}};
    const auto alias = aliases.find(language);
    return alias == aliases.end() ? language : alias->second;
}

} // namespace

LanguageTokens::Language::Language(std::string_view tag) {
    icu::Locale locale(std::string(tag).c_str());
    as_written = locale.getLanguage();
    script = locale.getScript();
    UErrorCode status = U_ZERO_ERROR;
    locale.canonicalize(status);
    language = with_further_aliases(locale.getLanguage());
    locale.addLikelySubtags(status);
    usual_script = locale.getScript();
}

LanguageTokens::LanguageTokens(const Vocabulary& vocabulary) {
    for (const AddedToken& token : vocabulary.added_tokens) {
        if (const std::string_view code = code_in(token.text, vocabulary.family); !code.empty()) {
            entries_.push_back({.text = token.text, .id = token.id, .language = Language(code)});
        }
    }
    if (vocabulary.family == TokenizerFamily::nllb && entries_.empty()) {
        throw UnusableVocabulary(phrase("it is BPE like NLLB's, but lists no languages"));
    }
}

std::optional<TokenId> LanguageTokens::find(std::string_view tag) const {
    if (const auto named = std::ranges::find(entries_, tag, &Entry::text); named != entries_.end()) {
        return named->id;
    }
    const Language wanted(tag);
    std::optional<TokenId> best;
    std::pair<bool, bool> best_fit;
    for (const auto& [text, id, offered] : entries_) {
        if (offered.language != wanted.language ||
            (!wanted.script.empty() && !offered.script.empty() && offered.script != wanted.script)) {
            continue;
        }
        // Persian (`pes`) and Dari (`prs`) are both `fa`, and NLLB lists Persian first.
        const std::pair fit(offered.script == wanted.usual_script, offered.as_written == wanted.as_written);
        if (!best || fit > best_fit) {
            best = id;
            best_fit = fit;
        }
    }
    return best;
}

bool LanguageTokens::contains(TokenId id) const {
    return std::ranges::find(entries_, id, &Entry::id) != entries_.end();
}

std::vector<std::string> LanguageTokens::tags() const {
    std::vector<std::string> tags;
    for (const auto& [text, id, offered] : entries_) {
        for (const std::string& tag :
             {offered.language, offered.as_written, offered.language + '-' + offered.script, text}) {
            if (find(tag) == id) {
                tags.push_back(tag);
                break;
            }
        }
    }
    std::ranges::sort(tags);
    return tags;
}

} // namespace verbena

// Matches language tags with the tokens by which NLLB (`cym_Latn`) and M2M-100 (`__cy__`) name languages.
#pragma once

#include "tokenizers/vocabulary.h"

namespace verbena {

class LanguageTokens {
public:
    /// Other families have none.
    explicit LanguageTokens(const Vocabulary& vocabulary);

    /// A tag's script must be the token's. Without one, the language's usual script is preferred.
    std::optional<TokenId> find(std::string_view tag) const;
    bool contains(TokenId id) const;

    /// For each token, the shortest tag that finds it.
    std::vector<std::string> tags() const;

private:
    /// `arb_Arab` is written `arb`, and stands for the language `ar`.
    struct Language {
        explicit Language(std::string_view tag);

        std::string as_written;
        std::string language;
        /// Empty unless the tag names one.
        std::string script;
        std::string usual_script;
    };

    struct Entry {
        std::string text;
        TokenId id = 0;
        Language language;
    };

    std::vector<Entry> entries_;
};

} // namespace verbena

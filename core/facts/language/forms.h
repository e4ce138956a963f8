// The forms that a word takes in a language. For words with their clitics kept whole, see `word_ranges`.
#pragma once

#include "text/text_range.h"

#include <string>
#include <vector>

namespace verbena {

struct Form {
    /// Without a clitic that leans on it: `Texas` in `f'Texas`.
    TextRange range;
    /// Whether a word of it is mutated or inflected: `gCorcaigh` for `Corcaigh`, or `Москве` for `Москва`.
    bool is_changed = false;

    bool operator==(const Form&) const = default;
};

/// Where `text` has `words` in any form, in order and without overlaps. Case, accents and the kind of apostrophe do
/// not matter.
std::vector<Form> find_forms(std::string_view text, std::string_view words, std::string_view language);

/// What `word` may be a form of, with its clitic or mutation taken off and its capital kept: `Corcaigh` for
/// `gCorcaigh`, `California` for `Nghalifornia`, `Texas` for `f'Texas`. Never `word` itself.
std::vector<std::string> base_forms(std::string_view word, std::string_view language);

/// The letters that an English keyboard lacks, in lower case.
std::vector<std::string> special_letters(std::string_view language);

} // namespace verbena

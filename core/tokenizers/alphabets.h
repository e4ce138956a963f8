// What Unicode's locale data knows about letters: which belong together, and how they sound in ASCII.
#pragma once

#include <unicode/translit.h>

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// The lower-case letters that `language` is written with. Empty for one that ICU does not know.
std::vector<std::string> alphabet_of(std::string_view language);

/// The character itself, and its capital or small form if it has one.
std::set<char32_t> in_both_cases(char32_t character);

/// For each script among `characters`, the letters of its main language in both cases: Russian's for Cyrillic.
/// Scripts with thousands of signs have no alphabet.
std::vector<std::set<char32_t>> main_alphabets_of(const std::set<char32_t>& characters);

class AsciiSpeller {
public:
    AsciiSpeller();

    /// `aeroport` for `аэропорт`. What has no such spelling stays as it is.
    std::string spell(std::string_view text) const;

private:
    std::unique_ptr<icu::Transliterator> transliterator_;
};

} // namespace verbena

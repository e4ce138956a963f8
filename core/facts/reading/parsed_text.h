// All that is read from a text before it is compared with triples.
#pragma once

#include "facts/reading/dates.h"

namespace verbena {

/// It views its text and its rules.
struct ParsedText {
    ParsedText(std::string_view text, const LanguageRules& rules)
        : passage(text, rules), numerals(find_numerals(passage)), dates(find_dates(passage, numerals)) {}

    ParsedPassage passage;
    std::vector<Numeral> numerals;
    std::vector<WrittenDate> dates;
};

} // namespace verbena

// What is known of a language, as its files and ICU state it. docs/fact-check.md explains each key.
#pragma once

#include "base/files.h"

#include <map>
#include <vector>

namespace verbena {

struct RuleSheet {
    using List = std::vector<std::string>;
    using Table = std::map<std::string, List, std::less<>>;

    List letters;
    List function_words;
    List name_particles;
    List pronouns;
    List hedges;
    List generic_words;
    List clitics;
    List endings;
    List derivations;

    Table mutations;
    Table sounds;
    Table months;
    Table numbers;
    Table words;
    Table cues;
    Table families;

    bool has_decimal_comma = false;
};

/// Where a user's file for `language` is looked for.
fs::path user_rule_file(std::string_view language);

/// Reads the text of a file on top of `sheet`: its lists add to the sheet's, and its tables' keys replace the sheet's.
void read_rule_file(RuleSheet& sheet, std::string_view text, const fs::path& file);

/// Adds what ICU has, if anything: letters, months, numbers in words, and the names of countries and languages. A
/// script that the sheet has no sounds for gets ICU's transliteration.
void add_locale_data(RuleSheet& sheet, const std::string& language);

} // namespace verbena

// What the single checks are given, and the checks themselves. Only this module includes it.
#pragma once

#include "checks/problem.h"
#include "corpus/text_sources.h"
#include "facts/fact_check.h"
#include "facts/language/language_rules.h"

namespace verbena {

/// A text with what is known around it.
struct Specimen {
    const Entry& entry;
    std::string_view language;
    const LanguageRules& rules;
    std::string_view text;
    std::vector<TextRange> words;
    /// The English texts that it may be the translation of, the likeliest first. None for an English text.
    std::vector<std::string_view> sources;
    /// Whether the caller shows the first source, so that a problem may point into it.
    bool shows_source = false;
};

using TextProblems = std::vector<TextProblem>;

/// Whether `words` are part of a name or a value in the entry's triples, where underscores stand for spaces.
bool is_in_triples(std::string_view words, const Entry& entry);
/// Where an English text has the triple's object as the triple spells it: once or nowhere.
std::vector<TextRange> object_in(std::string_view english, const Triple& triple);
bool ends_in_full_stop(const Specimen& specimen);
bool starts_in_lower_case(std::string_view word);
/// `words`, cut short if a message could not hold them.
std::string quotation_of(std::string_view words);

void check_facts(const Specimen& specimen, const FactCheck& facts, TextProblems& problems);
void check_names(const Specimen& specimen, const FactCheck& facts, TextProblems& problems);
void check_length(const Specimen& specimen, const FactCheck& facts, TextProblems& problems);
void check_translated(const Specimen& specimen, TextProblems& problems);
void check_loops(const Specimen& specimen, TextProblems& problems);
void check_tokens(const Specimen& specimen, TextProblems& problems);
void check_punctuation(const Specimen& specimen, TextProblems& problems);

} // namespace verbena

// A glossary: how a team has agreed to say English names and phrases in one language.
#pragma once

#include "project/change.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

struct GlossaryTerm {
    std::string english;
    std::string translation;
    std::string note;

    bool operator==(const GlossaryTerm&) const = default;
};

/// Spellings that differ in case, accents, underscores or punctuation are one term.
class Glossary {
public:
    /// From `project.writings(ItemKind::glossary)`. Read it again when a `Difference` has writings of that kind.
    static Glossary read(const Writings& writings, std::string_view language);

    /// In alphabetical order.
    std::vector<GlossaryTerm> terms() const;
    /// Null for a term that it lacks.
    const GlossaryTerm* find(std::string_view english) const;
    /// The terms that `english` holds as whole words, each once, in its order. Of two that overlap, the longer.
    std::vector<GlossaryTerm> terms_in(std::string_view english) const;

private:
    std::map<std::string, GlossaryTerm> terms_;
};

/// Throws for a damaged term in any language.
void check_glossaries(const Writings& writings);

/// Each term is a writing of its own, named `LANGUAGE/WORDS`, so two glossaries merge term by term.
/// Adds or replaces. Refuses a term without words or without a translation.
PutWriting put_glossary_term(std::string_view language, const GlossaryTerm& term);
PutWriting remove_glossary_term(std::string_view language, std::string_view english);

/// The language of the term that has this name as a writing.
std::string_view glossary_language(std::string_view name);

} // namespace verbena

// Runs every check but spelling on a text, quickly enough to do so between two keystrokes.
#pragma once

#include "checks/problem.h"
#include "corpus/text_sources.h"
#include "facts/fact_checker.h"
#include "quality/scripts.h"

namespace verbena {

class LanguageRules;

/// Make one for each language. Copies are cheap, and any number of threads may check at once.
class TextChecker {
public:
    /// `facts` is for the same language.
    TextChecker(std::string language, FactChecker facts);

    /// The gravest first, so notes come last. `source` is the entry's English text that `text` translates, as
    /// `sources_of` tells. If it is a guess, or there is none, a text that suits any English reference passes.
    /// The entry's texts in the checker's own language are never looked at.
    std::vector<TextProblem> check(const Entry& entry, std::string_view text,
                                   std::optional<TextSource> source = std::nullopt) const;

    /// For a caller that has checked the facts already, or has overruled some verdicts.
    std::vector<TextProblem> check(const Entry& entry, std::string_view text, std::optional<TextSource> source,
                                   const FactCheck& facts) const;

    const std::string& language() const { return language_; }
    const FactChecker& fact_checker() const { return facts_; }

private:
    std::string language_;
    FactChecker facts_;
    std::shared_ptr<const LanguageRules> rules_;
    ScriptCheck script_;
};

} // namespace verbena

// All the checks of a text that is being typed, with what its annotator has dismissed.
#pragma once

#include "checking/checker.h"
#include "checks/spelling.h"
#include "checks/text_checker.h"
#include "correcting/desk_text.h"

namespace verbena {

struct DeskProblem {
    TextProblem problem;
    /// For `TextEdit::dismissed`.
    std::string id;
};

struct Inspection {
    FactCheck facts;
    /// The gravest first.
    std::vector<DeskProblem> problems;
    std::vector<DeskProblem> dismissed;
};

class Inspector {
public:
    Inspector(Checker facts, std::optional<SpellChecker> spelling);

    /// `words` need not be stored yet. What was dismissed stays so while they are the same.
    Inspection inspect(const DeskText& text, std::string_view words) const;

    const TextChecker& text_checker() const { return checker_; }

private:
    Checker facts_;
    TextChecker checker_;
    std::optional<SpellChecker> spelling_;
};

/// Learns the lexicon and loads the dictionary, which takes a while.
Inspector inspector_for(const Project& project, std::string_view language, const Monitor& monitor = {});

} // namespace verbena

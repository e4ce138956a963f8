#include "correcting/inspector.h"

#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

Inspector::Inspector(Checker facts, std::optional<SpellChecker> spelling)
    : facts_(std::move(facts)), checker_(facts_.language(), facts_.fact_checker()), spelling_(std::move(spelling)) {}

Inspection Inspector::inspect(const DeskText& text, std::string_view words) const {
    Inspection inspection{.facts = facts_.check(text.entry, words)};
    std::vector<TextProblem> problems = checker_.check(text.entry, words, text.source, inspection.facts);
    if (spelling_) {
        std::ranges::move(spelling_->check(text.entry, words), std::back_inserter(problems));
    }
    const std::string as_stored = to_nfc(trim(words));
    for (TextProblem& problem : problems) {
        std::string id = fmt::format("{:016x}", dismissal_key(problem, as_stored));
        auto& list = is_dismissed(text.review, as_stored, id) ? inspection.dismissed : inspection.problems;
        // What is found in several places is dismissed as one, so it is listed as one.
        if (const auto same = std::ranges::find(list, id, &DeskProblem::id); same != list.end()) {
            std::ranges::copy(problem.words, std::back_inserter(same->problem.words));
            std::ranges::copy(problem.source_words, std::back_inserter(same->problem.source_words));
        } else {
            list.push_back({.problem = std::move(problem), .id = std::move(id)});
        }
    }
    return inspection;
}

Inspector inspector_for(const Project& project, std::string_view language, const Monitor& monitor) {
    return {checker_for(checker_source_of(project), language, monitor), SpellChecker::load(language)};
}

} // namespace verbena

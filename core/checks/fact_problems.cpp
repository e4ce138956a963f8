// What the fact check found, as problems. The English source tells how grave each is.
#include "checks/specimen.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::string_view> digit_runs(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<std::string_view> runs;
    for (std::size_t begin = text.find_first_of(digits); begin != std::string_view::npos;
         begin = text.find_first_of(digits, begin + runs.back().size())) {
        runs.push_back(text.substr(begin, text.find_first_not_of(digits, begin) - begin));
    }
    return runs;
}

/// The words and any digits that only spaces part from them, without the spaces: all of `3 0843,8` for its `0843,8`.
std::string regrouped(TextRange words, std::string_view text) {
    constexpr std::string_view of_numbers = "0123456789 ,.";
    const std::size_t before = text.substr(0, words.begin).find_last_not_of(of_numbers);
    const std::size_t begin = before == std::string_view::npos ? 0 : before + 1;
    const std::size_t end = std::min(text.size(), text.find_first_not_of(of_numbers, words.end));
    return fmt::to_string(fmt::join(split_at_spaces(text.substr(begin, end - begin)), ""));
}

bool has_digits_of(std::string_view source, std::string_view words) {
    std::vector<std::string_view> own = digit_runs(source);
    std::vector<std::string_view> wanted = digit_runs(words);
    std::ranges::sort(own);
    std::ranges::sort(wanted);
    return !wanted.empty() && std::ranges::includes(own, wanted);
}

/// Then the translator is not at fault, and the English text may well be right in a way that the check misses.
bool is_copied_from_source(TextRange words, const Specimen& specimen) {
    return std::ranges::any_of(specimen.sources, [&](std::string_view source) {
        return has_digits_of(source, words.of(specimen.text)) || has_digits_of(source, regrouped(words, specimen.text));
    });
}

TextProblem missing_fact_problem(const Specimen& specimen, std::size_t index) {
    const Triple& triple = specimen.entry.triples[index];
    // A translation has more ways than English to say a thing unnoticed, and its length gives a second sign.
    return {.check = Check::fact,
            .message = Message(phrase("The text does not say %1."), to_text(triple)),
            .source_words =
                specimen.shows_source ? object_in(specimen.sources.front(), triple) : std::vector<TextRange>(),
            .triple = index,
            .damage = specimen.sources.empty() ? 0.6 : 0.45};
}

TextProblem wrong_fact_problem(const Specimen& specimen, const TripleCheck& check, std::size_t index) {
    const bool is_copied = !check.object.empty() && is_copied_from_source(check.object.front(), specimen);
    return {.check = Check::number,
            .message =
                is_copied ? Message(phrase("%1 The English text has the same digits."), check.reason) : check.reason,
            .words = check.object,
            .triple = index,
            .damage = is_copied ? 0.3 : 0.8};
}

TextProblem problem_of(const Finding& finding, const Specimen& specimen) {
    TextProblem problem{.message = finding.message, .words = {finding.range}, .triple = finding.triple};
    switch (finding.kind) {
    case FindingKind::unsupported_name:
        problem.check = Check::name;
        problem.damage = 0.05;
        break;
    case FindingKind::unsupported_number:
        problem.check = Check::number;
        problem.damage = is_copied_from_source(finding.range, specimen) ? 0.1 : 0.7;
        break;
    case FindingKind::repeated_fact:
        problem.check = Check::fact;
        problem.damage = 0.15;
        break;
    case FindingKind::untranslated:
        problem.check = Check::untranslated;
        problem.damage = 0.7;
        break;
    }
    return problem;
}

/// Whether another check has said the same of these words, or has found them in a loop or an untranslated text.
bool is_told_already(const TextProblem& problem, const TextProblems& problems) {
    return std::ranges::any_of(problems, [&problem](const TextProblem& other) {
        const auto overlaps = [&problem](TextRange words) { return words.overlaps(problem.words.front()); };
        return (other.check == problem.check || other.check == Check::loop || other.check == Check::untranslated) &&
               std::ranges::any_of(other.words, overlaps);
    });
}

} // namespace

void check_facts(const Specimen& specimen, const FactCheck& facts, TextProblems& problems) {
    for (std::size_t index = 0; index < facts.triples.size(); ++index) {
        if (facts.triples[index].verdict == Verdict::missing) {
            problems.push_back(missing_fact_problem(specimen, index));
        } else if (facts.triples[index].verdict == Verdict::wrong) {
            problems.push_back(wrong_fact_problem(specimen, facts.triples[index], index));
        }
    }
    for (const Finding& finding : facts.findings) {
        if (TextProblem problem = problem_of(finding, specimen); !is_told_already(problem, problems)) {
            problems.push_back(std::move(problem));
        }
    }
}

} // namespace verbena

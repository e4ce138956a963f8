#include "checks/text_checker.h"

#include "checks/specimen.h"
#include "text/characters.h"
#include "text/language.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::string_view> possible_sources(const Entry& entry, std::optional<TextSource> source) {
    std::vector<std::string_view> sources;
    if (source) {
        sources.emplace_back(entry.texts.at(source->index).content);
        if (!source->is_guess) {
            return sources;
        }
    }
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        if ((!source || index != source->index) && is_reference_in(entry, entry.texts[index], source_language)) {
            sources.emplace_back(entry.texts[index].content);
        }
    }
    return sources;
}

} // namespace

TextChecker::TextChecker(std::string language, FactChecker facts)
    : language_(std::move(language)), facts_(std::move(facts)), rules_(language_rules(language_)), script_(language_) {}

std::vector<TextProblem> TextChecker::check(const Entry& entry, std::string_view text,
                                            std::optional<TextSource> source) const {
    return check(entry, text, source, facts_.check(entry, text));
}

std::vector<TextProblem> TextChecker::check(const Entry& entry, std::string_view text, std::optional<TextSource> source,
                                            const FactCheck& facts) const {
    Specimen specimen{
        .entry = entry, .language = language_, .rules = *rules_, .text = text, .words = word_ranges(text)};
    if (specimen.words.empty()) {
        return {{.check = Check::empty, .message = description_of(Check::empty), .damage = 1}};
    }
    if (!is_in_language(language_, source_language)) {
        specimen.sources = possible_sources(entry, source);
        specimen.shows_source = source.has_value();
    }

    TextProblems problems;
    check_translated(specimen, problems);
    if (std::optional<ScriptFault> fault = script_.fault_of(text, entry)) {
        problems.push_back({.check = Check::script,
                            .message = std::move(fault->sentence),
                            .words = std::move(fault->words),
                            .damage = fault->is_within_word ? 0.2 : 0.95});
    }
    check_loops(specimen, problems);
    check_tokens(specimen, problems);
    // Alphabets take about as many letters as English does. Other scripts do not.
    if (script_.expects_latin_or_cyrillic()) {
        check_length(specimen, facts, problems);
    }
    check_names(specimen, facts, problems);
    check_facts(specimen, facts, problems);
    check_punctuation(specimen, problems);
    std::ranges::stable_sort(problems, std::greater(), &TextProblem::damage);
    return problems;
}

} // namespace verbena

#include "browse/lacking_facts.h"

#include "base/parallel.h"
#include "checking/checker.h"
#include "editing/stale_texts.h"

#include <algorithm>

namespace verbena {
namespace {

bool lacks_a_fact(const Checker& checker, const Entry& entry, std::string_view text) {
    return count_lacking(checker.marks(entry, text)) > 0;
}

std::set<std::string> languages_to_check(const Snapshot& snapshot, const MissingFact& wanted) {
    if (wanted.language) {
        return {*wanted.language};
    }
    std::set<std::string> languages;
    if (wanted.in_outputs) {
        std::ranges::transform(snapshot.systems, std::inserter(languages, languages.end()), &System::language);
        return languages;
    }
    for (const Entry& entry : *snapshot.corpus) {
        std::ranges::transform(entry.texts, std::inserter(languages, languages.end()), &Text::language);
    }
    return languages;
}

std::vector<std::string> texts_to_check(const Entry& entry, const SystemList& systems, const MissingFact& wanted,
                                        std::string_view language) {
    if (!wanted.in_outputs) {
        return fresh_references_of(entry, language);
    }
    std::vector<std::string> texts;
    for (const auto& system : systems) {
        const auto output = system->outputs.find(entry.id);
        if (system->language == language && system->name == wanted.system.value_or(system->name) &&
            output != system->outputs.end()) {
            texts.push_back(output->second.text);
        }
    }
    return texts;
}

std::vector<CorpusProblem> fact_problems_of(const Entry& entry, std::size_t position, const Checker& checker) {
    std::vector<CorpusProblem> problems;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (text.is_stale || !is_reference_in(entry, text, checker.language()) ||
            !lacks_a_fact(checker, entry, text.content)) {
            continue;
        }
        const FactCheck check = checker.check(entry, text.content);
        for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
            const Verdict verdict = check.triples[triple].verdict;
            if (is_lacking(verdict)) {
                problems.push_back(
                    {.kind = verdict == Verdict::wrong ? ProblemKind::wrong_fact : ProblemKind::missing_fact,
                     .sentence = Message(phrase("%1: %2 The text: %3"), to_text(entry.triples[triple]),
                                         check.triples[triple].reason, text.content),
                     .sites = {{.entry = entry.id, .position = position, .text = index, .triple = triple}}});
            }
        }
    }
    return problems;
}

} // namespace

std::vector<std::size_t> entries_lacking_facts(const Snapshot& snapshot, std::vector<std::size_t> positions,
                                               const MissingFact& wanted, const Monitor& monitor) {
    if (wanted.system && std::ranges::count(snapshot.systems, *wanted.system, &System::name) == 0) {
        throw Error(phrase("There is no system \"%1\" whose facts could be checked."), *wanted.system);
    }
    // Threads may not share the words of a vector of bools.
    std::vector<std::uint8_t> lacks(snapshot.corpus->size());
    for (const std::string& language : languages_to_check(snapshot, wanted)) {
        const Checker checker = checker_for(snapshot.facts, language, monitor);
        parallel_for(positions.size(), [&](std::size_t index) {
            monitor.throw_if_stopped();
            const Entry& entry = (*snapshot.corpus)[positions[index]];
            if (std::ranges::any_of(texts_to_check(entry, snapshot.systems, wanted, language),
                                    [&](const std::string& text) { return lacks_a_fact(checker, entry, text); })) {
                lacks[positions[index]] = 1;
            }
        });
    }
    std::erase_if(positions, [&lacks](std::size_t position) { return lacks[position] == 0; });
    return positions;
}

std::vector<CorpusProblem> find_fact_problems(std::span<const Entry> corpus, const Checker& checker,
                                              const Monitor& monitor) {
    std::vector<std::vector<CorpusProblem>> by_entry(corpus.size());
    parallel_for(corpus.size(), [&](std::size_t position) {
        monitor.throw_if_stopped();
        by_entry[position] = fact_problems_of(corpus[position], position, checker);
    });
    std::vector<CorpusProblem> problems;
    for (std::vector<CorpusProblem>& own : by_entry) {
        std::ranges::move(own, std::back_inserter(problems));
    }
    std::ranges::stable_sort(problems, {}, &CorpusProblem::kind);
    return problems;
}

} // namespace verbena

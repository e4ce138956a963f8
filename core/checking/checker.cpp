#include "checking/checker.h"

#include "checking/checker_cache.h"
#include "checking/fact_records.h"
#include "project/project.h"
#include "text/language_title.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace verbena {

TripleMarks marks_of(const FactCheck& check) {
    TripleMarks marks;
    marks.reserve(check.triples.size());
    for (const TripleCheck& triple : check.triples) {
        marks.push_back({.verdict = triple.verdict, .evidence = triple.evidence});
    }
    return marks;
}

std::size_t count_lacking(const TripleMarks& marks) {
    return static_cast<std::size_t>(std::ranges::count_if(marks, is_lacking, &TripleMark::verdict));
}

double sum_of_evidence(const TripleMarks& marks) {
    return std::transform_reduce(marks.begin(), marks.end(), 0.0, std::plus(), std::mem_fn(&TripleMark::evidence));
}

double coverage_of(const TripleMarks& marks) {
    return marks.empty() ? 1 : sum_of_evidence(marks) / static_cast<double>(marks.size());
}

Checker::Checker(std::shared_ptr<const TaughtChecker> taught, VerdictOverrides overrides)
    : taught_(std::move(taught)), overrides_(std::make_shared<const VerdictOverrides>(std::move(overrides))) {}

const std::string& Checker::language() const {
    return taught_->language();
}

const Lexicon& Checker::lexicon() const {
    return taught_->lexicon();
}

const FactChecker& Checker::fact_checker() const {
    return taught_->fact_checker();
}

FactCheck Checker::check(const Entry& entry, std::string_view text) const {
    FactCheck checked = fact_checker().check(entry, text);
    for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
        if (const std::optional<Verdict> verdict = override_of(entry.id, entry.triples[triple], text)) {
            checked.overrule(triple, *verdict);
        }
    }
    return checked;
}

TripleMarks Checker::marks(const Entry& entry, std::string_view text) const {
    const auto is_overridden = [&](const Triple& triple) { return override_of(entry.id, triple, text).has_value(); };
    return std::ranges::any_of(entry.triples, is_overridden) ? marks_of(check(entry, text))
                                                             : taught_->marks(entry, text);
}

std::optional<Verdict> Checker::override_of(EntryId entry, const Triple& triple, std::string_view text) const {
    const auto own = overrides_->find(entry);
    if (own == overrides_->end()) {
        return std::nullopt;
    }
    const auto found =
        std::ranges::find_if(own->second, [&](const VerdictOverride& given) { return given.is_for(triple, text); });
    return found != own->second.end() ? std::optional(found->verdict) : std::nullopt;
}

Checker checker_for(const CheckerSource& source, std::string_view language, const Monitor& monitor) {
    const auto has_texts = [language](const Entry& entry) { return has_references(entry, language); };
    if (source.more_teachers != nullptr && std::ranges::none_of(*source.more_teachers, has_texts)) {
        monitor.warn(Message(phrase("The entries to learn from have no references in %1 that could teach the check."),
                             language_title(language)));
    }
    const auto cache = source.cache != nullptr ? source.cache : std::make_shared<CheckerCache>();
    return {cache->taught_by(source, language, monitor), read_overrides(source.writings)};
}

CheckerSource checker_source_of(const Project& project) {
    return {.corpus = project.snapshot(),
            .systems = project.systems(),
            .writings = project.writings(ItemKind::facts),
            .glossary = project.writings(ItemKind::glossary)};
}

} // namespace verbena

#include "probes/judgement.h"

#include "facts/matching/alignment.h"
#include "probes/terms.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

struct Ruling {
    ProbeOutcome outcome;
    Message reason;
};

/// Whether `text` has the readable `term` in words that none of the other terms of `entries` has a better claim to. The
/// check judges triples, so each term is made both ends of one.
bool says_term(std::string_view text, std::string_view term, std::initializer_list<const Entry*> entries,
               const FactChecker& checker) {
    Entry terms;
    for (const Entry* entry : entries) {
        for (const Triple& triple : entry->triples) {
            for (const std::string& end : {triple.subject, triple.object}) {
                if (!has_term(terms.triples, end)) {
                    terms.triples.push_back({.subject = end, .predicate = "is", .object = end});
                }
            }
        }
        std::ranges::copy(entry->links, std::back_inserter(terms.links));
        std::ranges::copy(entry->dbpedia_links, std::back_inserter(terms.dbpedia_links));
    }
    const auto sought = std::ranges::find(terms.triples, trim(fold(term)),
                                          [](const Triple& triple) { return term_key(triple.object); });
    const auto place = static_cast<std::size_t>(sought - terms.triples.begin());
    return checker.check(terms, text).triples.at(place).verdict == Verdict::mentioned;
}

/// A text may well keep `Pennsylvania` while a triple has `Adams_County,_Pennsylvania`. The changed triples and their
/// links, read as a text, show whether the check would find `term` even in one that follows.
std::optional<Ruling> find_ambiguity(std::string_view term, const Entry& entry, const Probe& probe,
                                     const FactChecker& checker) {
    std::string faithful;
    const auto add = [&faithful](std::string_view name) { faithful += readable_term(name) + ". "; };
    for (const Triple& triple : probe.changed.triples) {
        add(triple.subject);
        add(triple.object);
    }
    for (const std::vector<Link>* links : {&probe.changed.links, &probe.changed.dbpedia_links}) {
        for (const Link& link : *links) {
            add(link.triple.object);
        }
    }
    if (!says_term(faithful, term, {&entry, &probe.changed}, checker)) {
        return std::nullopt;
    }
    return Ruling{.outcome = ProbeOutcome::untested,
                  .reason = Message(phrase("Another triple names “%1” too, so the fact check cannot tell whether it "
                                           "has gone."),
                                    term)};
}

Ruling judge_replacement(const Entry& entry, const ProbeResult& result, const FactChecker& checker) {
    const Probe& probe = result.probe;
    if (!says_term(result.text_before, probe.old_value, {&entry}, checker)) {
        return {.outcome = ProbeOutcome::untested,
                .reason = Message(phrase("The first text did not say “%1” either."), probe.old_value)};
    }
    if (std::optional<Ruling> ambiguity = find_ambiguity(probe.old_value, entry, probe, checker)) {
        return std::move(*ambiguity);
    }
    const auto now_says = [&](std::string_view term) {
        return says_term(result.text_after, term, {&entry, &probe.changed}, checker);
    };
    if (now_says(probe.old_value)) {
        return {.outcome = ProbeOutcome::clings,
                .reason = Message(phrase("The text still says “%1”."), probe.old_value)};
    }
    if (now_says(probe.new_value)) {
        return {.outcome = ProbeOutcome::follows,
                .reason = Message(phrase("The text now says “%1”."), probe.new_value)};
    }
    return {.outcome = ProbeOutcome::loses,
            .reason = Message(phrase("The text says neither “%1” nor “%2”."), probe.old_value, probe.new_value)};
}

/// The first fact that is still among the triples, and that only the first text says.
std::optional<Ruling> find_loss(const ProbeResult& result) {
    for (std::size_t place = 0; place < result.probe.origins.size(); ++place) {
        const Verdict before = result.check_before.triples[result.probe.origins[place]].verdict;
        const Verdict after = result.check_after.triples[place].verdict;
        if (before == Verdict::mentioned && (after == Verdict::missing || after == Verdict::wrong)) {
            return Ruling{.outcome = ProbeOutcome::loses,
                          .reason = Message(phrase("The text no longer says “%1”."),
                                            readable_triple(result.probe.changed.triples[place]))};
        }
    }
    return std::nullopt;
}

Ruling judge_drop(const Entry& entry, const ProbeResult& result, const FactChecker& checker) {
    const std::size_t place = result.probe.touched.front();
    const Triple& dropped = entry.triples[place];
    const std::string object = readable_term(dropped.object);
    if (result.check_before.triples[place].verdict != Verdict::mentioned) {
        return {.outcome = ProbeOutcome::untested,
                .reason = Message(phrase("The first text did not say “%1” either."), readable_triple(dropped))};
    }
    if (std::optional<Ruling> ambiguity = find_ambiguity(object, entry, result.probe, checker)) {
        return std::move(*ambiguity);
    }
    if (says_term(result.text_after, object, {&entry}, checker)) {
        return {.outcome = ProbeOutcome::clings, .reason = Message(phrase("The text still says “%1”."), object)};
    }
    return find_loss(result).value_or(
        Ruling{.outcome = ProbeOutcome::follows, .reason = Message(phrase("The text now leaves out “%1”."), object)});
}

/// The triples that a text says, by their places before the probe, in the order of their objects.
std::vector<std::size_t> order_of_facts(const FactCheck& check, const auto& origin_of) {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (std::size_t place = 0; place < check.triples.size(); ++place) {
        if (const TripleCheck& triple = check.triples[place];
            triple.verdict == Verdict::mentioned && !triple.object.empty()) {
            found.emplace_back(triple.object.front().begin, origin_of(place));
        }
    }
    std::ranges::sort(found);
    std::vector<std::size_t> order;
    std::ranges::transform(found, std::back_inserter(order), [](const auto& fact) { return fact.second; });
    return order;
}

Ruling judge_reordering(const ProbeResult& result) {
    if (result.check_before.count(Verdict::mentioned) == 0) {
        return {.outcome = ProbeOutcome::untested, .reason = Message(phrase("The first text said none of the facts."))};
    }
    if (std::optional<Ruling> loss = find_loss(result)) {
        return std::move(*loss);
    }
    const std::vector<std::size_t> before = order_of_facts(result.check_before, std::identity());
    std::vector<std::size_t> after =
        order_of_facts(result.check_after, [&result](std::size_t place) { return result.probe.origins[place]; });
    std::erase_if(after, [&before](std::size_t fact) { return std::ranges::count(before, fact) == 0; });
    const bool is_in_other_order = after.size() == before.size() && after != before;
    const Phrase how = is_in_other_order ? phrase("The text keeps its facts, in another order.")
                                         : phrase("The text keeps its facts, in other words.");
    return {.outcome = ProbeOutcome::follows,
            .reason = Message(result.text_after == result.text_before ? phrase("The text is the same.") : how)};
}

Ruling rule_on(const Entry& entry, const ProbeResult& result, const FactChecker& checker) {
    if (result.probe.kind == ProbeKind::reorder) {
        return judge_reordering(result);
    }
    return result.probe.kind == ProbeKind::drop ? judge_drop(entry, result, checker)
                                                : judge_replacement(entry, result, checker);
}

} // namespace

ProbeResult judge_probe(const Entry& entry, Probe probe, std::string text_before, std::string text_after,
                        const FactChecker& checker) {
    ProbeResult result{
        .probe = std::move(probe), .text_before = std::move(text_before), .text_after = std::move(text_after)};
    result.check_before = checker.check(entry, result.text_before);
    result.check_after = checker.check(result.probe.changed, result.text_after);
    Ruling ruling = rule_on(entry, result, checker);
    result.outcome = ruling.outcome;
    result.reason = std::move(ruling.reason);
    return result;
}

} // namespace verbena

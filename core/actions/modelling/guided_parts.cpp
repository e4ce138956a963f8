#include "actions/modelling/guided_parts.h"

#include "actions/modelling/generate_parts.h"
#include "base/parallel.h"
#include "checking/checker.h"

#include <algorithm>

namespace verbena {
namespace {

/// How far a text is from saying some triples and nothing else.
struct Shortfall {
    std::size_t lacking = 0;
    /// In facts that are left out.
    double cost = 0;
};

/// The text is checked against the whole entry, so that the checker knows which entry it must not have learnt from.
Shortfall shortfall_of(std::string_view text, const Entry& entry, std::span<const std::size_t> triples,
                       const FactChecker& checker) {
    constexpr double cost_of_doubt = 0.4;
    constexpr double cost_of_finding = 0.3;
    const FactCheck check = checker.check(entry, text);
    Shortfall shortfall{.cost = cost_of_finding * static_cast<double>(check.findings.size())};
    for (const std::size_t triple : triples) {
        const Verdict verdict = check.triples[triple].verdict;
        shortfall.lacking += is_lacking(verdict) ? 1U : 0U;
        shortfall.cost += verdict == Verdict::unsure ? cost_of_doubt : 0;
    }
    shortfall.cost += static_cast<double>(shortfall.lacking);
    return shortfall;
}

/// A part, the best text that the model has for it, and the smaller parts that were tried because that lacks a fact.
struct Attempt {
    EntryPart part;
    GeneratedText text;
    Shortfall shortfall;
    std::vector<Attempt> smaller;
};

std::vector<Attempt> attempts_at_smaller_parts(const EntryPart& part, const Entry& entry) {
    std::vector<Triple> triples;
    triples.reserve(part.triples.size());
    for (const std::size_t triple : part.triples) {
        triples.push_back(entry.triples[triple]);
    }
    std::vector<Attempt> attempts;
    for (std::vector<std::size_t>& places : plan_split(triples, {.strategy = SplitStrategy::automatic}).parts) {
        std::ranges::transform(places, places.begin(), [&part](std::size_t place) { return part.triples[place]; });
        attempts.push_back({.part = {.entry = part.entry, .triples = std::move(places)}});
    }
    return attempts;
}

std::vector<Attempt> first_attempts(std::size_t place, const Entry& entry, std::optional<std::size_t> max_triples) {
    std::vector<Attempt> attempts;
    for (std::vector<std::size_t>& triples : first_guided_plan(entry, max_triples).parts) {
        attempts.push_back({.part = {.entry = place, .triples = std::move(triples)}});
    }
    return attempts;
}

/// Among equals, the model's own order holds. A text that was cut off gives way to one that says as much.
void choose_text(Attempt& attempt, const GeneratedText& beam, const Entry& entry, const FactChecker& checker) {
    attempt.text = {.text = beam.text, .reached_limit = beam.reached_limit};
    attempt.shortfall = shortfall_of(beam.text, entry, attempt.part.triples, checker);
    attempt.shortfall.cost += beam.reached_limit ? 1 : 0;
    for (const std::string& other : beam.runners_up) {
        if (attempt.shortfall.cost == 0) {
            break;
        }
        const Shortfall shortfall = shortfall_of(other, entry, attempt.part.triples, checker);
        if (shortfall.cost < attempt.shortfall.cost) {
            attempt.text = {.text = other};
            attempt.shortfall = shortfall;
        }
    }
}

std::vector<GuidedPart> best_parts_of(std::span<const Attempt> attempts, const Entry& entry,
                                      const FactChecker& checker) {
    std::vector<GuidedPart> best;
    for (const Attempt& attempt : attempts) {
        std::vector<GuidedPart> parts = best_parts_of(attempt.smaller, entry, checker);
        const std::string joined = join_texts(texts_in(parts)).text;
        if (parts.empty() ||
            shortfall_of(joined, entry, attempt.part.triples, checker).cost >= attempt.shortfall.cost) {
            parts = {{.triples = attempt.part.triples, .text = attempt.text}};
        }
        std::ranges::move(parts, std::back_inserter(best));
    }
    return best;
}

void enlist(std::vector<Attempt>& attempts, std::vector<Attempt*>& round) {
    for (Attempt& attempt : attempts) {
        round.push_back(&attempt);
    }
}

/// Returns the attempts of the next round.
std::vector<Attempt*> play_round(std::span<Attempt* const> round, std::span<const Entry> entries,
                                 const FactChecker& checker, const PartWriter& write, const Monitor& monitor) {
    std::vector<EntryPart> parts;
    std::ranges::transform(round, std::back_inserter(parts), &Attempt::part);
    const std::vector<GeneratedText> beams = write(parts);
    parallel_for(round.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        Attempt& attempt = *round[index];
        const Entry& entry = entries[attempt.part.entry];
        choose_text(attempt, beams.at(index), entry, checker);
        if (attempt.shortfall.lacking > 0 && attempt.part.triples.size() > 1) {
            attempt.smaller = attempts_at_smaller_parts(attempt.part, entry);
        }
    });
    std::vector<Attempt*> next;
    for (Attempt* attempt : round) {
        enlist(attempt->smaller, next);
    }
    return next;
}

} // namespace

SplitPlan first_guided_plan(const Entry& entry, std::optional<std::size_t> max_triples) {
    const bool starts_whole =
        entry.own_parts.empty() && entry.triples.size() <= max_triples.value_or(entry.triples.size());
    return plan_split(
        entry, {.strategy = starts_whole ? SplitStrategy::whole : SplitStrategy::subject, .max_triples = max_triples});
}

std::vector<GeneratedText> texts_in(std::span<const GuidedPart> parts) {
    std::vector<GeneratedText> texts;
    std::ranges::transform(parts, std::back_inserter(texts), &GuidedPart::text);
    return texts;
}

std::vector<std::vector<GuidedPart>> write_by_facts(std::span<const Entry> entries, const FactChecker& checker,
                                                    std::optional<std::size_t> max_triples, const PartWriter& write,
                                                    const Monitor& monitor) {
    std::vector<std::vector<Attempt>> attempts(entries.size());
    std::vector<Attempt*> round;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        attempts[place] = first_attempts(place, entries[place], max_triples);
        enlist(attempts[place], round);
    }
    while (!round.empty()) {
        round = play_round(round, entries, checker, write, monitor);
    }
    std::vector<std::vector<GuidedPart>> parts(entries.size());
    parallel_for(entries.size(), [&](std::size_t place) {
        monitor.throw_if_stopped();
        parts[place] = best_parts_of(attempts[place], entries[place], checker);
    });
    return parts;
}

} // namespace verbena

#include "actions/splitting/split_study.h"

#include "actions/checking/teachers.h"
#include "actions/recipes/generate_recipe.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score_files.h"

#include <algorithm>
#include <limits>

namespace verbena {
namespace {

/// A translation no longer tells which parts its English had.
void count_guided(SplitCount& count, const System& guided, const System& whole, bool is_translated) {
    std::size_t parts = 0;
    count.changed.emplace();
    for (const auto& [id, output] : guided.outputs) {
        parts += std::max<std::size_t>(output.parts.size(), 1);
        if (output.parts.size() > 1 || output.text != whole.outputs.at(id).text) {
            count.changed->insert(id);
        }
    }
    count.parts = is_translated ? std::nullopt : std::optional(parts);
}

Scoreboard score_splits(const SplitStudyRequest& request, const SystemList& systems, const Monitor& monitor) {
    const auto& entries = std::get<Corpus>(request.generation.inputs);
    Comparison comparison = line_up(entries, systems, systems.front()->language);
    comparison.request = with_settings(std::move(comparison.request), request.scoring);
    ScoreRequest& scoring = comparison.request;
    scoring.wants_side_scores = false;
    if (!asks_for_coverage(scoring)) {
        scoring.metrics.push_back(MetricKind::coverage);
    }

    CheckerSource facts = request.generation.facts;
    if (facts.corpus == nullptr) {
        facts.corpus = std::make_shared<const Corpus>(entries);
    }
    add_checked_systems(facts, systems, {}, monitor);
    prepare_coverage(comparison, entries, facts, monitor);
    return make_scoreboard(entries, std::move(comparison), {}, monitor);
}

std::vector<std::size_t> changed_among(std::vector<std::size_t> segments, const SplitStudy& study, std::size_t split) {
    const std::set<EntryId>& changed = study.counts.at(split).changed.value();
    std::erase_if(segments, [&](std::size_t segment) { return !changed.contains(study.board->entries[segment].id); });
    return segments;
}

/// A ranking would resample every split on these entries, where only two matter.
ChangedEntries weigh_change(const SplitStudy& study, std::size_t split, const Ranking& ranking,
                            const Monitor& monitor) {
    ChangedEntries changed{.segments = changed_among(ranking.segments(), study, split)};
    if (changed.segments.empty()) {
        return changed;
    }
    std::vector<Measurement> measurements;
    for (const MetricKind metric : ranking.metrics()) {
        for (const std::size_t system : {whole_split, split}) {
            const MetricScore* scores = study.board->systems.at(system).find(metric);
            measurements.push_back(
                {.counts = scores->counts(), .score_of_sum = [scores](CountsView sum) { return scores->of_sum(sum); }});
        }
    }
    const Resamples resamples(measurements, changed.segments, ranking.resampling(), monitor);
    for (const MetricKind metric : ranking.metrics()) {
        const std::size_t whole = 2 * changed.effects.size();
        changed.effects[metric] = {.whole = resamples.estimate(whole),
                                   .split = resamples.estimate(whole + 1),
                                   .contrast = resamples.contrast(whole + 1, whole)};
    }
    return changed;
}

} // namespace

std::size_t SplitStudy::number_of(const SplitSettings& split) const {
    auto found = std::ranges::find(counts, split, &SplitCount::split);
    if (found == counts.end()) {
        found = std::ranges::find(counts, SplitSettings{.strategy = split.strategy}, &SplitCount::split);
    }
    return static_cast<std::size_t>(found - counts.begin());
}

std::vector<std::size_t> SplitStudy::numbers_by_limit(SplitStrategy strategy) const {
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < counts.size(); ++number) {
        if (counts[number].split.strategy == strategy) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers, {}, [this](std::size_t number) {
        return counts[number].split.max_triples.value_or(std::numeric_limits<std::size_t>::max());
    });
    return numbers;
}

std::vector<std::size_t> SplitStudy::numbers_by_strategy(std::optional<std::size_t> limit) const {
    using enum SplitStrategy;
    std::vector<std::size_t> numbers{whole_split};
    for (const SplitStrategy strategy : {subject, single, automatic, whole}) {
        if (const std::size_t number = number_of({.strategy = strategy, .max_triples = limit}); number != whole_split) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

SplitStudy study_splits(const SplitStudyRequest& request, const Monitor& monitor) {
    const auto& entries = std::get<Corpus>(request.generation.inputs);
    std::vector<Generation> generations = generate_splits_as_trained(request.generation, request.splits, monitor);
    SplitStudy study{.counts = count_splits(entries, request.splits, monitor),
                     .origin = generations.at(whole_split).origin,
                     .seconds = generations.at(whole_split).seconds};
    const bool is_translated = translates_outputs(request.generation);

    SystemList systems;
    for (SplitCount& count : study.counts) {
        systems.push_back(std::make_shared<const System>(
            to_system(title_of(count.split).text(), entries, std::move(generations[systems.size()]))));
        if (!count.changed) {
            count_guided(count, *systems.back(), *systems.at(whole_split), is_translated);
        }
    }
    monitor.report({.activity = Message(phrase("Scoring the splits"))});
    study.board = std::make_shared<const Scoreboard>(score_splits(request, systems, monitor));
    return study;
}

SplitFindings weigh_splits(const SplitStudy& study, const std::optional<SplitSettings>& changed_by,
                           const Resampling& resampling, const Monitor& monitor) {
    std::vector<std::size_t> segments = study.board->scored;
    if (changed_by) {
        segments = changed_among(std::move(segments), study, study.number_of(*changed_by));
        if (segments.empty()) {
            throw Error(phrase("“%1” changes none of the scored entries; choose another split, or a lower limit."),
                        title_of(*changed_by));
        }
    }
    SplitFindings findings{.ranking = Ranking(study.board, std::move(segments), resampling, {}, monitor)};
    findings.by_size = break_down(findings.ranking, Grouping::size, {}, monitor);
    for (std::size_t split = 0; split < study.counts.size(); ++split) {
        findings.changed.push_back(weigh_change(study, split, findings.ranking, monitor));
    }
    return findings;
}

} // namespace verbena

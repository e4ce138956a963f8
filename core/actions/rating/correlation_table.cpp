#include "actions/rating/correlation_table.h"

#include <algorithm>

namespace verbena {
namespace {

/// A metric's scores beside the ratings of the same things.
struct ScoresAndRatings {
    std::vector<double> scores;
    std::vector<double> ratings;
    std::set<EntryId> entries;
};

void add_texts_of(const SystemRatings& system, const MetricProbe& metric, Criterion criterion,
                  ScoresAndRatings& pairs) {
    for (const RatedOutput& output : system.outputs) {
        const std::optional<double> score = metric.score_of(system.name, output.entry);
        if (score && output.z[criterion]) {
            pairs.scores.push_back(*score);
            pairs.ratings.push_back(*output.z[criterion]);
            pairs.entries.insert(output.entry);
        }
    }
}

ScoresAndRatings pairs_by_text(const RatingResults& results, const MetricProbe& metric, Criterion criterion) {
    ScoresAndRatings pairs;
    for (const SystemRatings& system : results.systems) {
        add_texts_of(system, metric, criterion, pairs);
    }
    return pairs;
}

ScoresAndRatings pairs_by_system(const RatingResults& results, const MetricProbe& metric, Criterion criterion) {
    ScoresAndRatings pairs;
    for (const SystemRatings& system : results.systems) {
        ScoresAndRatings own;
        add_texts_of(system, metric, criterion, own);
        if (!own.scores.empty()) {
            pairs.scores.push_back(moments_of(own.scores).mean);
            pairs.ratings.push_back(moments_of(own.ratings).mean);
            pairs.entries.merge(own.entries);
        }
    }
    return pairs;
}

struct CorrelationKind {
    Phrase title;
    decltype(&pairs_by_text) pair_up;
    decltype(&pearson) correlate;
};

constexpr std::array correlation_kinds{
    CorrelationKind{.title = phrase("Texts, Pearson"), .pair_up = pairs_by_text, .correlate = pearson},
    CorrelationKind{.title = phrase("Texts, Spearman"), .pair_up = pairs_by_text, .correlate = spearman},
    CorrelationKind{.title = phrase("Systems, Pearson"), .pair_up = pairs_by_system, .correlate = pearson},
};

void add_correlations(RatingTable& table, const RatingResults& results, const MetricProbe& metric,
                      const CorrelationKind& kind, const Catalogue& words) {
    ByCriterion<ScoresAndRatings> pairs;
    for (const Criterion criterion : all_criteria) {
        pairs[criterion] = kind.pair_up(results, metric, criterion);
    }
    const ScoresAndRatings& most =
        *std::ranges::max_element(pairs.values, {}, [](const ScoresAndRatings& some) { return some.scores.size(); });
    if (most.scores.size() < 3) {
        return;
    }
    table.start_row();
    table.add_cell(text_cell(metric.title));
    table.add_cell(text_cell(words.say(kind.title)));
    table.add_cell(count_cell(most.scores.size()), {.entries = most.entries});
    for (const ScoresAndRatings& some : pairs.values) {
        table.add_cell(number_cell(kind.correlate(some.scores, some.ratings)), {.entries = some.entries});
    }
}

} // namespace

RatingTable correlation_table(const RatingResults& results, std::span<const MetricProbe> metrics,
                              const Catalogue& words) {
    RatingTable correlations{
        .table = {
            .title = words.say(phrase("Correlation of the metrics with the ratings")),
            .columns = {{.title = words.say(phrase("Metric"))},
                        {.title = words.say(phrase("Over"))},
                        {.title = words.say(phrase("Pairs")), .decimals = 0}},
            .notes = {words.say(phrase("Each text's score against its mean z-score; for systems, the means of both "
                                       "over the rated texts. A metric where lower is better should be negative."))}}};
    for (const Criterion criterion : all_criteria) {
        correlations.table.columns.push_back({.title = words.say(title_of(criterion))});
    }
    for (const CorrelationKind& kind : correlation_kinds) {
        for (const MetricProbe& metric : metrics) {
            add_correlations(correlations, results, metric, kind, words);
        }
    }
    return correlations;
}

} // namespace verbena

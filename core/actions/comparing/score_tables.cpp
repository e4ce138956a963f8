// The tables of tables.h that hold scores.

#include "actions/comparing/fact_tables.h"
#include "actions/comparing/table_wording.h"
#include "actions/comparing/tables.h"
#include "analysis/published.h"
#include "base/parallel.h"
#include "text/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr int p_decimals = 3;

/// A column gets more decimals if a p would read as 0, or a significant one as 0.050.
ReportCell p_cell(const Contrast& contrast, ReportColumn& column) {
    constexpr double half_digit = 0.0005;
    if (contrast.is_significant() && (contrast.p < half_digit || contrast.p >= significance_level - half_digit)) {
        column.decimals = p_decimals + 2;
    }
    return number_cell(contrast.p);
}

ReportCell placing_cell(const Ranking& ranking, std::size_t system, MetricKind metric,
                        std::optional<std::size_t> baseline) {
    const Placing placing = ranking.placing(system, metric, baseline);
    return {.value = placing.estimate.score,
            .interval = placing.estimate.interval,
            .is_best = placing.is_best && ranking.systems() > 1,
            .mark = placing.mark};
}

/// Of two systems, the one that is not the baseline, or else the first.
std::size_t challenger_of(std::optional<std::size_t> baseline) {
    return baseline == 0U ? 1 : 0;
}

void tell_wins(ReportTable& table, const Breakdown& breakdown, MetricKind metric, std::size_t system) {
    std::vector<std::string> wins;
    for (const GroupRanking& group : breakdown.groups) {
        if (verdict_of(group.ranking.contrast(system, 1 - system, metric), metric) == TestVerdict::better) {
            wins.push_back(group.name);
        }
    }
    const std::string& name = breakdown.groups.front().ranking.name_of_system(system);
    table.notes.push_back(wins.empty() ? worded(phrase("%1 is significantly better in no group."), name)
                                       : worded(phrase("%1 is significantly better in: %2."), name,
                                                fmt::to_string(fmt::join(wins, ", "))));
}

void add_head_to_head(ReportTable& table, const Breakdown& breakdown, MetricKind metric, std::size_t first) {
    const Ranking& any = breakdown.groups.front().ranking;
    table.columns.push_back({.title = "Difference"});
    table.columns.push_back({.title = "p", .decimals = p_decimals});
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Contrast contrast = breakdown.groups[row].ranking.contrast(first, 1 - first, metric);
        table.rows[row].push_back(estimate_cell(contrast.difference));
        table.rows[row].push_back(p_cell(contrast, table.columns.back()));
    }
    table.notes.push_back(
        worded(phrase("The difference is %1 less %2."), any.name_of_system(first), any.name_of_system(1 - first)));
    tell_wins(table, breakdown, metric, first);
    tell_wins(table, breakdown, metric, 1 - first);
}

std::string spell_verdict(TestVerdict verdict) {
    constexpr std::array verdicts{phrase("within noise"), phrase("better"), phrase("worse")};
    return worded(verdicts.at(static_cast<std::size_t>(verdict)));
}

void note_once(ReportTable& table, std::string note) {
    if (std::ranges::count(table.notes, note) == 0) {
        table.notes.push_back(std::move(note));
    }
}

} // namespace

ReportTable ranking_table(const Ranking& ranking, std::optional<std::size_t> baseline) {
    const Scoreboard& board = ranking.board();
    ReportTable table{.title = worded(phrase("Scores in %1 on %2"), language_name(board.request.language),
                                      spell_entry_count(ranking.segments().size())),
                      .columns = {{.title = "System"}}};
    for (const MetricKind metric : ranking.metrics()) {
        table.columns.push_back({.title = short_title_of(metric)});
    }
    for (const std::size_t system : ranking.order(ranking.metrics().front())) {
        std::vector<ReportCell>& row = table.rows.emplace_back(1, text_cell(ranking.name_of_system(system)));
        for (const MetricKind metric : ranking.metrics()) {
            row.push_back(placing_cell(ranking, system, metric, baseline));
        }
    }
    annotate_scores(table, ranking, ranking.metrics(), baseline);
    if (const std::optional<double> ceiling = coverage_ceiling(ranking)) {
        table.notes.push_back(worded(phrase("The references' own coverage is %1."), fmt::format("{:.2f}", *ceiling)));
    }
    return table;
}

ReportTable breakdown_table(const Breakdown& breakdown, MetricKind metric, std::optional<std::size_t> baseline) {
    const Ranking& any = breakdown.groups.at(0).ranking;
    ReportTable table{.title = worded(phrase("%1: %2"), title_of(breakdown.grouping), long_title_of(metric)),
                      .columns = {{.title = title_of(breakdown.grouping).text()}, {.title = "Entries", .decimals = 0}}};
    for (const SystemScores& system : any.board().systems) {
        table.columns.push_back({.title = system.name});
    }
    table.rows.resize(breakdown.groups.size());
    parallel_for(table.rows.size(), [&](std::size_t group) {
        const auto& [name, ranking] = breakdown.groups[group];
        std::vector<ReportCell> row{text_cell(name), count_cell(ranking.segments().size())};
        for (std::size_t system = 0; system < ranking.systems(); ++system) {
            row.push_back(placing_cell(ranking, system, metric, baseline));
        }
        table.rows[group] = std::move(row);
    });
    annotate_scores(table, any, {&metric, 1}, baseline);
    if (any.systems() == 2) {
        add_head_to_head(table, breakdown, metric, challenger_of(baseline));
    }
    if (any.systems() > 1 && breakdown.groups.size() > 1) {
        table.notes.push_back(
            worded(phrase("Each group is tested alone, so where the systems are equal, about one test "
                          "in twenty is significant by chance.")));
    }
    return table;
}

ReportTable contrast_table(const Ranking& ranking, std::optional<std::size_t> baseline) {
    ReportTable table{.title = baseline ? worded(phrase("Each system against %1"), ranking.name_of_system(*baseline))
                                        : worded(phrase("Each system against the best")),
                      .columns = {{.title = "Metric"},
                                  {.title = "System"},
                                  {.title = "Against"},
                                  {.title = "Difference"},
                                  {.title = "p", .decimals = p_decimals},
                                  {.title = "Verdict"}},
                      .notes = {worded(phrase("± is half of the difference's 95% bootstrap interval. p is by %1, and "
                                              "under 0.05 a difference counts as significant."),
                                       title_of(ranking.resampling().test))}};
    ReportColumn& p_column = *std::ranges::find(table.columns, "p", &ReportColumn::title);
    for (const MetricKind metric : ranking.metrics()) {
        for (const std::size_t system : ranking.order(metric)) {
            if (const Placing placing = ranking.placing(system, metric, baseline); placing.contrast) {
                table.rows.push_back({text_cell(short_title_of(metric)), text_cell(ranking.name_of_system(system)),
                                      text_cell(ranking.name_of_system(placing.rival)),
                                      estimate_cell(placing.contrast->difference), p_cell(*placing.contrast, p_column),
                                      text_cell(spell_verdict(verdict_of(*placing.contrast, metric)))});
            }
        }
    }
    return table;
}

ReportTable explanation_table(const ScoreExplanation& explanation) {
    ReportTable table{.title = worded(phrase("Why two numbers differ")),
                      .columns = {{.title = "Metric"}, {.title = "System"}}};
    for (const ScoringVariant& variant : explanation.variants) {
        table.columns.push_back({.title = variant.title.text()});
    }
    const Ranking& scored = explanation.variants.at(0).ranking;
    for (const MetricKind metric : scored.metrics()) {
        for (const std::size_t system : scored.order(metric)) {
            std::vector<ReportCell> row{text_cell(short_title_of(metric)), text_cell(scored.name_of_system(system))};
            for (const ScoringVariant& variant : explanation.variants) {
                row.push_back({.value = variant.ranking.estimate(system, metric).score,
                               .is_best = scored.systems() > 1 && variant.ranking.order(metric).front() == system});
            }
            table.rows.push_back(std::move(row));
        }
    }
    std::ranges::transform(explanation.findings, std::back_inserter(table.notes), &Message::text);
    return table;
}

ReportTable published_table(const Ranking& ranking) {
    const ScoreRequest& request = ranking.board().request;
    std::vector<PublishedResult> results = published_results(request.language);
    std::vector<MetricKind> metrics = ranking.metrics();
    std::erase_if(
        metrics, [&](MetricKind metric) { return std::ranges::count(results, metric, &PublishedResult::metric) == 0; });
    std::erase_if(results,
                  [&](const PublishedResult& result) { return std::ranges::count(metrics, result.metric) == 0; });

    ReportTable table{.title = worded(phrase("Published results")), .columns = {{.title = "System"}}};
    for (const MetricKind metric : metrics) {
        table.columns.push_back({.title = short_title_of(metric)});
    }
    table.columns.push_back({.title = "Source"});
    std::vector<std::string> caveats;
    for (const PublishedResult& result : results) {
        if (table.rows.empty() || std::get<std::string>(table.rows.back().front().value) != result.system) {
            table.rows.emplace_back(table.columns.size()).front() = text_cell(result.system);
            table.rows.back().back() = text_cell(result.source);
        }
        ReportCell& cell = table.rows.back().at(
            1 + static_cast<std::size_t>(std::ranges::find(metrics, result.metric) - metrics.begin()));
        cell.value = result.score;
        if (const auto reason = why_not_comparable(result, ranking.segments().size(), request.profile)) {
            note_once(table, worded(phrase("Not comparable: %1"), *reason));
        }
        if (!result.caveat.empty()) {
            const auto known = std::ranges::find(caveats, result.caveat);
            cell.mark = std::string(1, static_cast<char>('a' + (known - caveats.begin())));
            if (known == caveats.end()) {
                caveats.push_back(result.caveat);
                table.notes.push_back(fmt::format("({}) {}", cell.mark, result.caveat));
            }
        }
    }
    return table;
}

} // namespace verbena

#include "actions/splitting/split_tables.h"

#include "actions/comparing/table_wording.h"

namespace verbena {
namespace {

ReportCell split_cell(const SplitCount& count) {
    return text_cell(title_of(count.split).text());
}

ReportCell cell_against_whole(const Ranking& ranking, std::size_t split, MetricKind metric) {
    const Placing placing = ranking.placing(split, metric, whole_split);
    return {.value = placing.estimate.score, .interval = placing.estimate.interval, .mark = placing.mark};
}

ReportTable split_score_table(const SplitStudy& study, const Ranking& ranking) {
    ReportTable table{.title = worded(phrase("Scores on %1"), spell_entry_count(ranking.segments().size())),
                      .columns = {{.title = "Split"}},
                      .notes = {worded(phrase("The texts are those of %1."), study.origin)}};
    for (const MetricKind metric : ranking.metrics()) {
        table.columns.push_back({.title = short_title_of(metric)});
    }
    for (std::size_t split = 0; split < study.counts.size(); ++split) {
        std::vector<ReportCell>& row = table.rows.emplace_back(1, split_cell(study.counts[split]));
        for (const MetricKind metric : ranking.metrics()) {
            row.push_back(cell_against_whole(ranking, split, metric));
        }
    }
    annotate_scores(table, ranking, ranking.metrics(), whole_split);
    return table;
}

ReportTable split_effect_table(const SplitStudy& study, const SplitFindings& findings) {
    const std::vector<MetricKind>& metrics = findings.ranking.metrics();
    ReportTable table{
        .title = worded(phrase("Split less whole, on the entries that the split changes")),
        .columns = {{.title = "Split"}, {.title = "Entries", .decimals = 0}},
        .notes = {
            worded(phrase("± is half of the difference's 95% bootstrap interval. * is significant (p < 0.05, %1)."),
                   title_of(findings.ranking.resampling().test))}};
    for (const MetricKind metric : metrics) {
        table.columns.push_back({.title = short_title_of(metric)});
    }
    for (std::size_t split = 0; split < study.counts.size(); ++split) {
        const ChangedEntries& changed = findings.changed[split];
        if (changed.segments.empty()) {
            continue;
        }
        std::vector<ReportCell> row{split_cell(study.counts[split]), count_cell(changed.segments.size())};
        for (const MetricKind metric : metrics) {
            const Contrast& contrast = changed.effects.at(metric).contrast;
            row.push_back(estimate_cell(contrast.difference));
            row.back().mark = contrast.is_significant() ? "*" : "";
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportTable split_size_table(const SplitStudy& study, const Breakdown& by_size, std::span<const std::size_t> splits,
                             MetricKind metric) {
    ReportTable table{.title = worded(phrase("%1: %2"), title_of(by_size.grouping), long_title_of(metric)),
                      .columns = {{.title = "Triples"}, {.title = "Entries", .decimals = 0}}};
    for (const std::size_t split : splits) {
        table.columns.push_back({.title = title_of(study.counts[split].split).text()});
    }
    for (const auto& [name, ranking] : by_size.groups) {
        std::vector<ReportCell> row{text_cell(name), count_cell(ranking.segments().size())};
        for (const std::size_t split : splits) {
            row.push_back(cell_against_whole(ranking, split, metric));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

ReportTable split_count_table(std::span<const SplitCount> counts, std::size_t entries) {
    ReportTable table{.title = worded(phrase("Parts of %1"), spell_entry_count(entries)),
                      .columns = {{.title = "Split"},
                                  {.title = "Parts", .decimals = 0},
                                  {.title = "Entries changed", .decimals = 0}}};
    for (const SplitCount& count : counts) {
        if (count.changed) {
            table.rows.push_back({split_cell(count), count.parts ? count_cell(*count.parts) : ReportCell(),
                                  count_cell(count.changed->size())});
        }
    }
    return table;
}

std::vector<ReportTable> split_study_tables(const SplitStudy& study, const SplitFindings& findings,
                                            std::optional<std::size_t> limit) {
    std::vector tables{split_count_table(study.counts, study.board->shared_entries()),
                       split_score_table(study, findings.ranking), split_effect_table(study, findings)};
    for (const MetricKind metric : findings.ranking.metrics()) {
        tables.push_back(split_size_table(study, findings.by_size, study.numbers_by_strategy(limit), metric));
    }
    return tables;
}

} // namespace verbena

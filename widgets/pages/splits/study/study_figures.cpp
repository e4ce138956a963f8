#include "pages/splits/study/study_figures.h"

#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

/// Entries that are cut in order have the strategy of whole ones, and a lighter blue than theirs.
std::size_t split_color(const SplitSettings& split) {
    constexpr std::size_t light_blue = 5;
    const bool is_in_order = split.strategy == SplitStrategy::whole && split.max_triples;
    return is_in_order ? light_blue : static_cast<std::size_t>(split.strategy);
}

std::function<Visit()> visit_to(std::set<EntryId> entries) {
    return [ids = share_lightly(std::move(entries))] { return Visit{.entries = *ids}; };
}

Matchup against_whole(const SplitFindings& findings) {
    return {.ranking = share_lightly(findings.ranking), .baseline = whole_split};
}

Figure gain_figure(const SplitStudy& study, std::size_t split, const ChangedEntries& changed, MetricKind metric) {
    if (changed.segments.empty()) {
        return {};
    }
    const auto& [whole, cut, contrast] = changed.effects.at(metric);
    const TestVerdict verdict = verdict_of(contrast, metric);
    const QString gain = difference_text(contrast.difference.score);
    const QStringList lines{
        QObject::tr("%1, on the %2 that it changes")
            .arg(to_qt(title_of(study.counts[split].split)), entries_text(changed.segments.size())),
        QObject::tr("%1: %2 whole, %3 split").arg(metric_text(metric), score_text(whole.score), score_text(cut.score)),
        QObject::tr("%1: %2 (%3)")
            .arg(estimate_text(contrast.difference, gain), verdict_text(verdict), to_qt(spell_p(contrast.p)))};
    const std::optional<Interval> interval = contrast.difference.interval;
    return {.text = gain,
            .value = contrast.difference.score,
            .margin = interval ? std::optional(interval->half_width()) : std::nullopt,
            .verdict = verdict,
            .tooltip = lines.join(u'\n'),
            .visit = visit_to(study.board->ids_of(changed.segments))};
}

void add_point(StudyChart& chart, const Matchup& matchup, const Ranking& ranking, std::size_t split, MetricKind metric,
               const QString& entries_title) {
    const Figure figure = score_figure(matchup, ranking, split, metric, entries_title);
    chart.trends.lines.back().points.push_back(
        {.reading = reading_of(ranking.estimate(split, metric)), .tooltip = figure.tooltip});
    chart.visits.push_back(figure.visit);
}

StudyChart chart_by_size(const SplitStudy& study, const SplitFindings& findings, MetricKind metric,
                         const SplitSettings& chosen) {
    const Matchup matchup = against_whole(findings);
    StudyChart chart{.trends = {.step_title = QObject::tr("Triples in the entry")}};
    for (const GroupRanking& size : findings.by_size.groups) {
        chart.trends.steps.append(to_qt(size.name));
    }
    for (const std::size_t split : study.numbers_by_strategy(chosen.max_triples)) {
        chart.trends.lines.push_back({.name = to_qt(title_of(study.counts[split].split)),
                                      .color = split_color(study.counts[split].split),
                                      .stands_out = split == whole_split || split == study.number_of(chosen)});
        for (const GroupRanking& size : findings.by_size.groups) {
            add_point(chart, matchup, size.ranking, split, metric,
                      QObject::tr("%1: %2").arg(chart.trends.step_title, to_qt(size.name)));
        }
    }
    return chart;
}

StudyChart chart_by_limit(const SplitStudy& study, const SplitFindings& findings, MetricKind metric,
                          const SplitSettings& chosen) {
    using enum SplitStrategy;
    const Matchup matchup = against_whole(findings);
    StudyChart chart{.trends = {.step_title = QObject::tr("Most triples in a part")}};
    for (const std::size_t split : study.numbers_by_limit(subject)) {
        const std::optional<std::size_t> limit = study.counts[split].split.max_triples;
        chart.trends.steps.append(limit ? count_text(*limit) : QObject::tr("No limit"));
    }
    const auto add_line = [&](const QString& name, const SplitSettings& like, bool stands_out,
                              const std::vector<std::size_t>& splits) {
        chart.trends.lines.push_back({.name = name, .color = split_color(like), .stands_out = stands_out});
        for (const std::size_t split : splits) {
            add_point(chart, matchup, findings.ranking, split, metric, QObject::tr("The scored entries"));
        }
    };
    add_line(to_qt(title_of(SplitSettings())), {}, false,
             std::vector(study.numbers_by_limit(whole).size(), whole_split));
    for (const SplitStrategy strategy : {subject, automatic}) {
        const SplitSettings split{.strategy = strategy};
        add_line(to_qt(title_of(split)), split, strategy == chosen.strategy, study.numbers_by_limit(strategy));
    }
    add_line(QObject::tr("In order"), {.max_triples = 1}, chosen.strategy == whole, study.numbers_by_limit(whole));
    return chart;
}

} // namespace

Figures count_figures(std::span<const SplitCount> counts, std::span<const Entry> entries) {
    Figures figures{.columns = {{.title = QObject::tr("Split"), .is_numeric = false},
                                {.title = QObject::tr("Parts"),
                                 .tooltip = QObject::tr("How many texts the model writes for all of the entries.")},
                                {.title = QObject::tr("Entries changed"),
                                 .tooltip = QObject::tr("Those that are not said whole. Guidance also changes an entry "
                                                        "by choosing another of the beam's texts.")}}};
    std::set<EntryId> all;
    std::ranges::transform(entries, std::inserter(all, all.end()), &Entry::id);
    const std::function<Visit()> visit_all = visit_to(std::move(all));
    const Figure unknown{.text = "–", .is_muted = true, .tooltip = QObject::tr("It depends on what the model writes.")};
    for (const auto& [split, parts, changed] : counts) {
        figures.rows.push_back({{.text = to_qt(title_of(split)), .dot = split_color(split)},
                                parts ? count_figure(*parts, visit_all) : unknown,
                                changed ? count_figure(changed->size(), visit_to(*changed)) : unknown});
    }
    return figures;
}

Figures study_figures(const SplitStudy& study, const SplitFindings& findings, std::span<const MetricKind> metrics) {
    Figures figures = count_figures(study.counts, study.board->entries);
    const Matchup matchup = against_whole(findings);
    for (const MetricKind metric : metrics) {
        const QString name = metric_text(metric);
        figures.columns.push_back(
            {.title = name, .tooltip = to_qt(explanation_of(metric)), .lowest_first = lower_is_better(metric)});
        figures.columns.push_back(
            {.title = QObject::tr("%1 where changed").arg(name),
             .tooltip = QObject::tr(
                 "The split's score less that of whole entries, on just the entries that this split changes."),
             .lowest_first = lower_is_better(metric)});
        for (std::size_t split = 0; split < study.counts.size(); ++split) {
            figures.rows[split].push_back(
                score_figure(matchup, findings.ranking, split, metric, QObject::tr("The scored entries")));
            figures.rows[split].push_back(gain_figure(study, split, findings.changed[split], metric));
        }
    }
    return figures;
}

StudyChart study_chart(const SplitStudy& study, const SplitFindings& findings, StudyAxis axis, MetricKind metric,
                       const SplitSettings& chosen) {
    StudyChart chart = (axis == StudyAxis::size ? chart_by_size : chart_by_limit)(study, findings, metric, chosen);
    chart.trends.value_title = metric_with_direction(metric);
    return chart;
}

} // namespace verbena

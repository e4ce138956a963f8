#include "comparing/facts/fact_views.h"

#include "actions/comparing/fact_tables.h"
#include "comparing/state/score_display.h"
#include "controls/verdicts.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// A system, or without a number the references.
using Author = std::optional<std::size_t>;

const FactTally& tally_of(const FactGroup& group, Author author) {
    return author ? group.systems.at(*author) : group.references;
}

QString name_of_author(const Matchup& matchup, Author author) {
    return author ? matchup.name_of(*author) : QObject::tr("References");
}

/// The references, if there are any, and then the systems: the two in focus, and the others best first.
std::vector<Author> authors_in(const Matchup& matchup) {
    std::vector<std::size_t> systems = matchup.ranking->order(MetricKind::coverage);
    std::ranges::stable_sort(systems, {}, [&matchup](std::size_t system) {
        return std::pair(system != matchup.system, system != matchup.baseline);
    });
    std::vector<Author> authors(coverage_ceiling(*matchup.ranking) ? 1 : 0);
    authors.insert(authors.end(), systems.begin(), systems.end());
    return authors;
}

/// Opens `segments` with the author's worst texts first. Null if there are none.
std::function<Visit()> visit_facts(const Matchup& matchup, Author author, const QString& title,
                                   const std::vector<std::size_t>& segments) {
    if (segments.empty()) {
        return nullptr;
    }
    return [matchup, author, title, segments] {
        Visit visit = matchup.visit(title, segments, author.value_or(matchup.system));
        visit.metric = MetricKind::coverage;
        visit.order = author ? EntryOrder::worst : EntryOrder::corpus;
        return visit;
    };
}

/// It opens the entries that lack one of the group's facts, or if none does, all of the group's.
Figure coverage_figure(const Matchup& matchup, const FactGroup& group, Author author, const QString& title) {
    const FactTally& tally = tally_of(group, author);
    const std::optional<double> coverage = tally.coverage();
    if (!coverage) {
        return {};
    }
    const QString name = name_of_author(matchup, author);
    const QString value = QLocale().toString(*coverage, 'f', 1);
    return {.text = value,
            .value = coverage,
            .is_muted = !author,
            .tooltip = QObject::tr("%1, %2\n%3: coverage %4\nA fact is missing or wrong in %5.")
                           .arg(title, triples_text(group.triples), name, value, entries_text(tally.lacking.size())),
            .visit =
                tally.lacking.empty()
                    ? visit_facts(matchup, author, title, group.segments)
                    : visit_facts(matchup, author, QObject::tr("%1, lacking in %2").arg(title, name), tally.lacking)};
}

std::vector<Figure> verdict_figures(const Matchup& matchup, const FactGroup& all, Author author) {
    const FactTally& tally = tally_of(all, author);
    const QString name = name_of_author(matchup, author);
    std::vector<Figure> row{author ? system_figure(matchup, *author) : Figure{.text = name, .is_muted = true},
                            coverage_figure(matchup, all, author, QObject::tr("All triples"))};
    for (const Verdict verdict : all_verdicts) {
        const QString title = QObject::tr("%1 in %2").arg(verdict_title(verdict), name);
        row.push_back(count_figure(static_cast<std::size_t>(std::lround(tally.count(verdict))),
                                   visit_facts(matchup, author, title, tally.segments_with(verdict))));
    }
    row.push_back(count_figure(tally.lacking.size(),
                               visit_facts(matchup, author, QObject::tr("Lacking in %1").arg(name), tally.lacking)));
    return row;
}

FactViews verdict_views(const Matchup& matchup, const FactGroup& all) {
    FactViews views{.summary =
                        QObject::tr("Verdicts on %1 in %2. The references' counts are means over each entry's "
                                    "references; their coverage is as much as a system can be expected to reach.")
                            .arg(triples_text(all.triples), entries_text(all.segments.size()))};
    std::vector<FigureColumn>& columns = views.figures.columns;
    columns = {
        {.title = QObject::tr("System"), .is_numeric = false},
        {.title = to_qt(title_of(MetricKind::coverage)), .tooltip = to_qt(explanation_of(MetricKind::coverage))}};
    for (const Verdict verdict : all_verdicts) {
        columns.push_back(
            {.title = verdict_sign(verdict) + u' ' + verdict_title(verdict), .tooltip = verdict_explanation(verdict)});
    }
    columns.push_back({.title = QObject::tr("Entries that lack a fact"),
                       .tooltip = QObject::tr("Entries with a missing or a wrong triple")});
    for (const Author author : authors_in(matchup)) {
        views.figures.rows.push_back(verdict_figures(matchup, all, author));
    }
    return views;
}

/// A row for each group. The authors' columns come after two others.
Figures grouped_figures(const Matchup& matchup, FactGrouping grouping, std::span<const FactGroup> groups,
                        std::span<const Author> authors) {
    const bool is_numbered = grouping != FactGrouping::predicate;
    const QString kind = to_qt(title_of(grouping));
    Figures figures{.columns = {{.title = kind, .is_numeric = is_numbered, .lowest_first = true},
                                {.title = QObject::tr("Triples")}}};
    for (const Author author : authors) {
        const QString name = name_of_author(matchup, author);
        figures.columns.push_back({.title = name, .tooltip = name, .lowest_first = true});
    }
    for (const FactGroup& group : groups) {
        const QString name = to_qt(group.name);
        const QString title = QObject::tr("%1: %2").arg(kind, name);
        std::vector<Figure> row{
            {.text = name, .value = is_numbered ? std::optional(name.toDouble()) : std::nullopt, .tooltip = title},
            count_figure(group.triples, visit_facts(matchup, matchup.system, title, group.segments))};
        for (const Author author : authors) {
            row.push_back(coverage_figure(matchup, group, author, title));
        }
        figures.rows.push_back(std::move(row));
    }
    return figures;
}

constexpr std::size_t first_author_column = 2;

void plot_coverage_lines(FactViews& views, const Matchup& matchup, std::span<const Author> authors) {
    const std::vector<std::vector<Figure>>& rows = views.figures.rows;
    views.trends = {.step_title = views.figures.columns.front().title,
                    .value_title = metric_with_direction(MetricKind::coverage)};
    for (const std::vector<Figure>& row : rows) {
        views.trends.steps.append(row.front().text);
    }
    for (std::size_t place = 0; place < authors.size(); ++place) {
        const Author author = authors[place];
        const std::size_t column = first_author_column + place;
        if (!std::ranges::all_of(rows, [column](const auto& row) { return row[column].value.has_value(); })) {
            continue;
        }
        TrendLine line{.name = name_of_author(matchup, author),
                       .color = author ? matchup.colors.at(*author) : std::ranges::max(matchup.colors) + 1,
                       .stands_out = !author || author == matchup.system || author == matchup.baseline};
        for (const std::vector<Figure>& row : rows) {
            const Figure& figure = views.marks.emplace_back(row[column]);
            line.points.push_back({.reading = reading_of({.score = *figure.value}), .tooltip = figure.tooltip});
        }
        views.trends.lines.push_back(std::move(line));
    }
}

/// Those of which the examined system leaves out the most triples.
void plot_lost_predicates(FactViews& views, const Matchup& matchup, std::span<const FactGroup> groups) {
    constexpr std::size_t most_bars = 15;
    const auto lost_in = [&matchup](const FactGroup* group) {
        const FactTally& tally = group->systems.at(matchup.system);
        return tally.count(Verdict::missing) + tally.count(Verdict::wrong);
    };
    std::vector<const FactGroup*> worst;
    for (const FactGroup& group : groups) {
        if (lost_in(&group) > 0) {
            worst.push_back(&group);
        }
    }
    std::ranges::stable_sort(worst, std::greater(), lost_in);
    worst.resize(std::min(worst.size(), most_bars));
    views.bars = {.value_title = QObject::tr("Triples missing or wrong in %1").arg(matchup.name_of(matchup.system)),
                  .detail_title = QObject::tr("Triples")};
    for (const FactGroup* group : worst) {
        const QString name = to_qt(group->name);
        const Figure& figure = views.marks.emplace_back(coverage_figure(matchup, *group, matchup.system, name));
        IntervalRow bar = as_bar(name, figure, {.score = lost_in(group)}, matchup.colors.at(matchup.system));
        bar.detail = count_text(group->triples);
        bar.value_text = QLocale().toString(lost_in(group), 'f', 0);
        views.bars.rows.push_back(std::move(bar));
    }
}

} // namespace

FactViews fact_views(const Matchup& matchup, FactGrouping grouping) {
    const std::vector<FactGroup> groups = group_facts(*matchup.ranking, grouping);
    if (groups.empty()) {
        return {.summary = QObject::tr("These entries have no triples.")};
    }
    if (grouping == FactGrouping::all) {
        return verdict_views(matchup, groups.front());
    }
    const std::vector<Author> authors = authors_in(matchup);
    FactViews views{.figures = grouped_figures(matchup, grouping, groups, authors),
                    .summary = QObject::tr("The coverage of each group's own triples, from 0 to 100. Click a figure to "
                                           "read the entries that lack one of them.")};
    if (grouping == FactGrouping::predicate) {
        plot_lost_predicates(views, matchup, groups);
    } else {
        plot_coverage_lines(views, matchup, authors);
    }
    return views;
}

} // namespace verbena

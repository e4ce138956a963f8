#include "comparing/groups/group_views.h"

#include "base/parallel.h"
#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

/// Among more groups than this, those too small for an interval would drown the rest in noise.
constexpr std::size_t most_groups_with_small_ones = 12;

std::vector<const RankedGroup*> groups_to_draw(std::span<const RankedGroup> groups) {
    const auto is_small = [](const RankedGroup& group) {
        return group.ranking.segments().size() < fewest_for_bootstrap;
    };
    const bool drops_small = groups.size() > most_groups_with_small_ones && !std::ranges::all_of(groups, is_small);
    std::vector<const RankedGroup*> drawn;
    for (const RankedGroup& group : groups) {
        if (!drops_small || !is_small(group)) {
            drawn.push_back(&group);
        }
    }
    return drawn;
}

/// `draw` gives a group's figure and its bar.
template <typename Draw>
GroupBars bars_of_groups(const Matchup& matchup, std::span<const RankedGroup> groups, bool keeps_order,
                         const Monitor& monitor, const Draw& draw) {
    const std::vector<const RankedGroup*> drawn = groups_to_draw(groups);
    std::vector<std::pair<Figure, IntervalRow>> rows(drawn.size());
    parallel_for(drawn.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        rows[index] = draw(*drawn[index]);
        rows[index].second.detail = count_text(drawn[index]->ranking.segments().size());
    });
    if (!keeps_order) {
        const double sign = lower_is_better(matchup.metric) ? -1 : 1;
        std::ranges::stable_sort(rows, {}, [sign](const auto& row) { return sign * row.second.reading.value; });
    }
    GroupBars bars{.intervals = {.detail_title = QObject::tr("Entries")}};
    for (auto& [figure, bar] : rows) {
        bars.figures.push_back(std::move(figure));
        bars.intervals.rows.push_back(std::move(bar));
    }
    if (rows.size() < groups.size()) {
        bars.summary = QObject::tr("Groups of under %1 entries are only in the table.").arg(fewest_for_bootstrap);
    }
    return bars;
}

/// Most groups are named by the corpus, and these by Verbena.
QString group_name_text(const std::string& name) {
    static constexpr std::array own_names{phrase("no category"),     phrase("single triple"),   phrase("chain"),
                                          phrase("sibling"),         phrase("mixed"),           phrase("seen"),
                                          phrase("unseen-entities"), phrase("unseen-category"), phrase("split"),
                                          phrase("left whole")};
    const auto* own = std::ranges::find(own_names, name, &Phrase::text);
    return own != own_names.end() ? to_qt(Message(*own)) : to_qt(name);
}

QString summarise_differences(const Matchup& matchup, std::span<const Figure> figures) {
    const auto count_of = [figures](TestVerdict verdict) {
        return QString::number(std::ranges::count(figures, verdict, &Figure::verdict));
    };
    return QObject::tr("%1 is significantly worse in %2 of %3 groups, and better in %4. Chance alone "
                       "colours one bar in twenty.")
        .arg(matchup.name_of(matchup.system), count_of(TestVerdict::worse), count_text(figures.size()),
             count_of(TestVerdict::better));
}

/// It keeps the room for a margin and a mark, and is muted until it has them.
Figure untested_figure(double score) {
    return {.text = score_text(score), .value = score, .verdict = TestVerdict::within_noise, .is_muted = true};
}

} // namespace

std::vector<RankedGroup> rank_groups(const Matchup& matchup, std::span<const Grouping> groupings,
                                     const SplitSettings& split) {
    std::vector<RankedGroup> groups;
    const bool is_mixed = groupings.size() > 1;
    for (const Grouping grouping : groupings) {
        Breakdown breakdown = break_down_on_demand(*matchup.ranking, grouping, {matchup.metric}, split);
        if (is_mixed && breakdown.groups.size() == 1) {
            continue;
        }
        for (GroupRanking& group : breakdown.groups) {
            const QString title = QObject::tr("%1: %2").arg(to_qt(title_of(grouping)), group_name_text(group.name));
            groups.push_back({.name = is_mixed ? title : group_name_text(group.name),
                              .title = title,
                              .ranking = std::move(group.ranking)});
        }
    }
    return groups;
}

void prepare_groups(std::span<const RankedGroup> groups, const Monitor& monitor) {
    parallel_for(groups.size(), [&](std::size_t index) {
        groups[index].ranking.prepare(groups[index].ranking.metrics(), {.stop = monitor.stop});
    });
}

GroupBars difference_bars(const Matchup& matchup, std::span<const RankedGroup> groups, bool keeps_order,
                          const Monitor& monitor) {
    GroupBars bars = bars_of_groups(matchup, groups, keeps_order, monitor, [&matchup](const RankedGroup& group) {
        const Contrast contrast = group.ranking.contrast(matchup.system, *matchup.baseline, matchup.metric);
        const Figure figure = difference_figure(matchup, group.ranking, group.title);
        IntervalRow bar = as_bar(group.name, figure, contrast.difference, matchup.winner_color(*figure.verdict));
        bar.value_text = verdict_mark(*figure.verdict) + u' ' + bar.value_text;
        return std::pair(figure, bar);
    });
    QString left = matchup.name_of(*matchup.baseline);
    QString right = matchup.name_of(matchup.system);
    bars.intervals.value_title = QObject::tr("%1 of %2 less that of %3").arg(metric_text(matchup.metric), right, left);
    if (lower_is_better(matchup.metric)) {
        std::swap(left, right);
    }
    bars.intervals.left_legend = QObject::tr("← %1 is better").arg(left);
    bars.intervals.right_legend = QObject::tr("%1 is better →").arg(right);
    bars.summary = summarise_differences(matchup, bars.figures) + u' ' + bars.summary;
    return bars;
}

GroupBars group_score_bars(const Matchup& matchup, std::span<const RankedGroup> groups, bool keeps_order,
                           const Monitor& monitor) {
    GroupBars bars = bars_of_groups(matchup, groups, keeps_order, monitor, [&matchup](const RankedGroup& group) {
        const Figure figure = score_figure(matchup, group.ranking, matchup.system, matchup.metric, group.title);
        return std::pair(figure, as_bar(group.name, figure, group.ranking.estimate(matchup.system, matchup.metric),
                                        matchup.colors.at(matchup.system)));
    });
    bars.intervals.value_title =
        QObject::tr("%1: %2").arg(matchup.name_of(matchup.system), metric_with_direction(matchup.metric));
    bars.summary = QObject::tr("Click a bar to read its entries, worst first.") + u' ' + bars.summary;
    return bars;
}

Figures group_figures(const Matchup& matchup, std::span<const RankedGroup> groups, std::size_t tested,
                      const Monitor& monitor) {
    prepare_groups(groups.first(std::min(tested, groups.size())), monitor);
    std::vector<std::size_t> systems = matchup.ranking->order(matchup.metric);
    std::ranges::stable_partition(systems, [&matchup](std::size_t system) { return system == matchup.baseline; });
    std::ranges::stable_partition(systems, [&matchup](std::size_t system) { return system == matchup.system; });

    Figures figures{
        .columns = {{.title = QObject::tr("Group"), .is_numeric = false}, {.title = QObject::tr("Entries")}}};
    for (const std::size_t system : systems) {
        figures.columns.push_back({.title = matchup.name_of(system),
                                   .tooltip = matchup.name_of(system),
                                   .lowest_first = lower_is_better(matchup.metric)});
    }
    figures.rows.resize(groups.size());
    parallel_for(groups.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        const RankedGroup& group = groups[index];
        std::vector<Figure>& row = figures.rows[index];
        row.push_back({.text = group.name, .tooltip = group.title});
        row.push_back(count_figure(group.ranking.segments().size(),
                                   [matchup, title = group.title, segments = group.ranking.segments()] {
                                       return matchup.visit(title, segments, matchup.system);
                                   }));
        for (const std::size_t system : systems) {
            row.push_back(index < tested ? score_figure(matchup, group.ranking, system, matchup.metric, group.title)
                                         : untested_figure(group.ranking.score(system, matchup.metric)));
        }
    });
    return figures;
}

} // namespace verbena

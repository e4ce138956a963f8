#include "pages/compare/score_chart.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/score_display.h"

namespace verbena {

ScoreChart::ScoreChart(const Standings& standings, Breakdown breakdown, QWidget* parent)
    : BarChart(parent), standings_(&standings), breakdown_(breakdown) {
    connect(standings_, &Standings::scores_changed, this, &ScoreChart::redraw);
    connect(this, &BarChart::bar_clicked, this, &ScoreChart::open_bar);
    redraw();
}

void ScoreChart::set_metric(MetricKind metric) {
    metric_ = metric;
    redraw();
}

void ScoreChart::redraw() {
    const QStringList group_titles{tr("Metric"), tr("Category"), tr("Triples in the entry")};
    Bars bars{.group_title = group_titles.at(static_cast<int>(breakdown_)),
              .value_title = breakdown_ == Breakdown::overall ? tr("Score") : metric_with_direction(metric_)};
    groups_ = list_groups();
    for (const Group& group : groups_) {
        bars.groups.append(group_name(group));
    }
    for (const Contender& contender : standings_->shown()) {
        if (standings_->board().find(contender.name()) == nullptr) {
            continue;
        }
        BarRow& row = bars.rows.emplace_back(BarRow{.name = to_qt(contender.name()), .color = contender.color});
        for (const Group& group : groups_) {
            row.bars.push_back(bar_of(contender.name(), group));
        }
    }
    set_bars(std::move(bars));
}

std::vector<ScoreChart::Group> ScoreChart::list_groups() const {
    const Scoreboard& board = standings_->board();
    std::vector<Group> groups;
    if (breakdown_ == Breakdown::overall) {
        for (const MetricKind metric : default_metrics) {
            groups.push_back({.metric = metric});
        }
    } else {
        for (const EntryGroup& entries : breakdown_ == Breakdown::category ? board.categories : board.sizes) {
            groups.push_back({.metric = metric_, .entries = entries});
        }
    }
    return groups;
}

QString ScoreChart::group_name(const Group& group) {
    if (!group.entries) {
        return metric_with_direction(group.metric);
    }
    return group.entries->name.isEmpty() ? tr("No category") : group.entries->name;
}

Bar ScoreChart::bar_of(const std::string& system, const Group& group) const {
    const Scoreboard& board = standings_->board();
    const MetricScore& score = *board.find(system, group.metric);
    const double value = group.entries ? score.of_segments(group.entries->segments).value_or(0) : score.total();

    QString entries = entries_text(group.entries ? group.entries->segments.size() : board.segments.size());
    if (group.entries) {
        const std::optional<std::size_t> size = group.entries->filter.size;
        entries = tr("%1: %2").arg(size ? triples_text(*size) : group_name(group), entries);
    }
    return {.value = value,
            .tooltip = tr("%1\n%2 %3\n%4\nClick to read them.")
                           .arg(to_qt(system), to_qt(title_of(group.metric)), score_text(value), entries)};
}

void ScoreChart::open_bar(std::size_t row, std::size_t group) {
    const Group clicked = groups_.at(group);
    Q_EMIT entries_requested(clicked.entries ? clicked.entries->filter : Filters{},
                             {.metric = clicked.metric, .system = bars().rows.at(row).name.toStdString()});
}

} // namespace verbena

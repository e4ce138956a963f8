#include "comparing/scores/scores_tab.h"

#include "actions/comparing/fact_tables.h"
#include "comparing/scores/published_menu.h"
#include "comparing/state/score_display.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>

namespace verbena {
namespace {

/// More systems leave no room for their bars below the table, so the bars go beside it.
constexpr std::size_t most_systems_above_bars = 7;

} // namespace

ScoresTab::ScoresTab(Standings& standings, QWidget& page)
    : CompareTab(standings),
      table_(new ScoreTable(standings)),
      plot_(new IntervalPlot),
      legend_(named(new ElidedLabel({}, TextRole::muted), "score_legend", tr("What the marks mean"))),
      tools_(new QHBoxLayout),
      panes_(new QVBoxLayout) {
    QAction* published = add_action(
        page,
        {.id = "compare.published", .text = tr("Published results"), .icon = "chevron-down", .menu = MenuId::view});
    published->setToolTip(tr("Draws the challenge's results as lines across the bars"));
    QToolButton* published_button = tool_button(published, Qt::ToolButtonTextBesideIcon);
    auto* menu = new PublishedMenu(standings, this);
    connect(published, &QAction::triggered, this, [this, menu, published_button] {
        Q_EMIT wants_to_be_seen();
        menu->popup(published_button->mapToGlobal(published_button->rect().bottomLeft()));
    });

    tools_->setSpacing(4);
    tools_->addWidget(legend_, 1);
    tools_->addWidget(published_button);
    panes_->setSpacing(10);
    panes_->addWidget(adopt(table_, "scores", tr("Systems and their scores")), 64);
    panes_->addWidget(framed(named(plot_, "score_plot", tr("Scores with their intervals"))), 36);
    auto* column = new QVBoxLayout;
    column->addLayout(tools_);
    column->addLayout(panes_, 1);
    set_content(column);

    connect(&standings, &Standings::matchup_changed, this, &ScoresTab::outdate);
    connect(&standings, &Standings::contenders_changed, this, &ScoresTab::arrange);
    connect(&standings.document(), &Document::scoring_changed, this, &ScoresTab::outdate);
    connect(plot_, &Plot::mark_opened, this,
            [this](std::size_t bar) { Q_EMIT entries_requested(bar_figures_.at(bar).visit()); });
    arrange();
}

void ScoresTab::add_tool(QWidget* tool) {
    tools_->addWidget(tool);
}

void ScoresTab::compute() {
    if (const std::optional<Matchup>& current = standings().matchup()) {
        work_out([matchup = *current](const Monitor& monitor) { return score_cells(matchup, monitor); },
                 [this, matchup = *current](ScoreCells cells) { show_scores(matchup, std::move(cells)); });
        return;
    }
    table_->set_scores({});
    plot_->set_intervals({});
    legend_->clear();
    show_content();
}

void ScoresTab::show_scores(const Matchup& matchup, ScoreCells cells) {
    const ScoringChoices& scoring = standings().document().scoring();
    Intervals bars{.value_title = metric_with_direction(matchup.metric),
                   .lines = published_lines(matchup, scoring.published)};
    QString legend = marks_legend(matchup);
    if (const std::optional<double> ceiling = coverage_ceiling(*matchup.ranking)) {
        legend += tr(" The references' own coverage is %1.").arg(score_text(ceiling));
        if (matchup.metric == MetricKind::coverage) {
            bars.lines.push_back({.name = tr("References"), .value = *ceiling});
        }
    }
    bar_figures_.clear();
    for (const std::size_t system : matchup.ranking->order(matchup.metric)) {
        const Figure& figure =
            bar_figures_.emplace_back(cells.at({matchup.ranking->name_of_system(system), matchup.metric}));
        bars.rows.push_back(as_bar(matchup.name_of(system), figure, matchup.ranking->estimate(system, matchup.metric),
                                   matchup.colors.at(system)));
    }
    plot_->set_intervals(std::move(bars));
    table_->set_scores(std::move(cells));
    legend_->setText(legend);
    legend_->setToolTip(plain_tooltip(to_qt(explanation_of(scoring.resampling.test))));
    show_content();
}

void ScoresTab::arrange() {
    const bool is_stacked = standings().contenders().size() <= most_systems_above_bars;
    panes_->setDirection(is_stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    table_->fix_height_at(is_stacked ? std::optional(table_->model()->rowCount()) : std::nullopt);
}

} // namespace verbena

#include "comparing/scores/scores_tab.h"

#include "comparing/scores/published_menu.h"
#include "comparing/scores/score_table.h"
#include "comparing/state/score_display.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>

namespace verbena {
namespace {

/// More systems leave no room for their bars below the table, so the bars go beside it.
constexpr std::size_t most_systems_above_bars = 7;

Figure bar_figure(const Matchup& matchup, std::size_t system) {
    return score_figure(matchup, *matchup.ranking, system, matchup.metric, ScoresTab::tr("All scored entries"));
}

Intervals score_bars(const Matchup& matchup, const QStringList& published) {
    Intervals bars{.value_title = metric_with_direction(matchup.metric), .lines = published_lines(matchup, published)};
    for (const std::size_t system : matchup.ranking->order(matchup.metric)) {
        bars.rows.push_back(as_bar(matchup.name_of(system), bar_figure(matchup, system),
                                   matchup.ranking->estimate(system, matchup.metric), matchup.colors.at(system)));
    }
    return bars;
}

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
    panes_->addWidget(adopt(plot_, "score_plot", tr("Scores with their intervals")), 36);
    auto* column = new QVBoxLayout;
    column->addLayout(tools_);
    column->addLayout(panes_, 1);
    set_content(column);

    connect(&standings, &Standings::matchup_changed, this, &ScoresTab::outdate);
    connect(&standings, &Standings::contenders_changed, this, &ScoresTab::arrange);
    connect(&standings.document(), &Document::scoring_changed, this, &ScoresTab::outdate);
    connect(plot_, &Plot::mark_opened, this, &ScoresTab::open_bar);
    arrange();
}

void ScoresTab::add_tool(QWidget* tool) {
    tools_->addWidget(tool);
}

void ScoresTab::compute() {
    const std::optional<Matchup>& matchup = standings().matchup();
    const ScoringChoices& scoring = standings().document().scoring();
    plot_->set_intervals(matchup ? score_bars(*matchup, scoring.published) : Intervals());
    legend_->setText(matchup ? marks_legend(*matchup) : QString());
    legend_->setToolTip(plain_tooltip(to_qt(explanation_of(scoring.resampling.test))));
    show_content();
}

void ScoresTab::arrange() {
    const bool is_stacked = standings().contenders().size() <= most_systems_above_bars;
    panes_->setDirection(is_stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    table_->ensurePolished();
    table_->setMinimumHeight(is_stacked ? table_->full_height() : 0);
    table_->setMaximumHeight(is_stacked ? table_->full_height() : QWIDGETSIZE_MAX);
}

void ScoresTab::open_bar(std::size_t bar) {
    const Matchup& matchup = *standings().matchup();
    Q_EMIT entries_requested(bar_figure(matchup, matchup.ranking->order(matchup.metric).at(bar)).visit());
}

} // namespace verbena

#include "comparing/groups/breakdown_tab.h"

#include "controls/labels.h"
#include "controls/segmented.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QStackedWidget>

namespace verbena {

BreakdownTab::BreakdownTab(Standings& standings)
    : CompareTab(standings),
      grouping_(named(new QComboBox, "grouping", tr("How the entries are grouped"))),
      form_(new Segmented("breakdown_form", {tr("Gains and losses"), tr("Scores"), tr("Table of all systems")})),
      summary_(named(new ElidedLabel({}, TextRole::muted), "breakdown_summary", tr("What the breakdown shows"))),
      panes_(new QStackedWidget),
      plot_(new IntervalPlot),
      table_(adopt(new FigureTable, "breakdown_table", tr("Each system's score in each group"))) {
    grouping_->addItem(tr("Every kind of entry"));
    grouping_->setItemData(0, tr("All groupings at once, but for the predicates"), Qt::ToolTipRole);
    for (const Grouping grouping : all_groupings) {
        grouping_->addItem(to_qt(title_of(grouping)));
        grouping_->setItemData(grouping_->count() - 1, plain_tooltip(to_qt(explanation_of(grouping))), Qt::ToolTipRole);
    }
    panes_->addWidget(framed(named(plot_, "breakdown_plot", tr("The groups as bars"))));
    panes_->addWidget(table_);

    auto* tools = new QHBoxLayout;
    tools->setSpacing(12);
    tools->addWidget(grouping_);
    tools->addWidget(form_);
    tools->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(tools);
    column->addWidget(panes_, 1);
    column->addWidget(summary_);
    set_content(column);

    connect(&standings, &Standings::matchup_changed, this, &BreakdownTab::outdate);
    connect(&standings.document(), &Document::split_changed, this, &BreakdownTab::outdate);
    connect(grouping_, &QComboBox::activated, this, &BreakdownTab::outdate);
    connect(form_, &Segmented::changed, this, &BreakdownTab::outdate);
    connect(plot_, &Plot::mark_opened, this,
            [this](std::size_t bar) { Q_EMIT entries_requested(bar_figures_.at(bar).visit()); });
}

std::vector<Grouping> BreakdownTab::groupings() const {
    if (grouping_->currentIndex() > 0) {
        return {all_groupings.at(static_cast<std::size_t>(grouping_->currentIndex() - 1))};
    }
    std::vector<Grouping> most(all_groupings.begin(), all_groupings.end());
    std::erase(most, Grouping::predicate);
    return most;
}

void BreakdownTab::compute() {
    const Matchup* current = matchup_or_excuse();
    if (current == nullptr) {
        return;
    }
    form_->set_available(static_cast<int>(Form::differences), current->baseline.has_value());
    const auto form = static_cast<Form>(form_->chosen());
    const auto rank = [matchup = *current, chosen = groupings(), split = split_to_group_by(standings().document())] {
        return rank_groups(matchup, chosen, split);
    };
    if (form == Form::table) {
        work_out([rank](const Monitor& /*monitor*/) { return std::make_shared<const RankedGroups>(rank()); },
                 [this](const std::shared_ptr<const RankedGroups>& groups) { fill_table(groups, rows_in_view()); });
        return;
    }
    const auto draw = form == Form::differences ? difference_bars : group_score_bars;
    const bool keeps_order = groupings().front() == Grouping::size;
    work_out([=, matchup = *current](const Monitor& monitor) { return draw(matchup, rank(), keeps_order, monitor); },
             [this](GroupBars bars) { show_bars(std::move(bars)); });
}

std::size_t BreakdownTab::rows_in_view() const {
    return static_cast<std::size_t>(panes_->height() / table_->verticalHeader()->defaultSectionSize());
}

/// Predicates make thousands of cells, each with a test of its own, so the rows at the top are shown first.
void BreakdownTab::fill_table(const std::shared_ptr<const RankedGroups>& groups, std::size_t tested) {
    const auto work = [groups, tested, matchup = *standings().matchup()](const Monitor& monitor) {
        return group_figures(matchup, *groups, tested, monitor);
    };
    work_out(work, [this, groups, tested](Figures figures) {
        show_table(std::move(figures));
        if (tested < groups->size()) {
            fill_table(groups, groups->size());
        }
    });
}

void BreakdownTab::show_bars(GroupBars bars) {
    bar_figures_ = std::move(bars.figures);
    plot_->set_intervals(std::move(bars.intervals));
    show_pane(0, bar_figures_.empty(), bars.summary);
}

void BreakdownTab::show_table(Figures figures) {
    const bool is_empty = figures.rows.empty();
    table_->set_figures(std::move(figures));
    show_pane(1, is_empty, marks_legend(*standings().matchup()));
}

void BreakdownTab::show_pane(int pane, bool is_empty, const QString& summary) {
    const QString excuse = groupings().front() == Grouping::familiarity
                               ? tr("Seen and unseen need the official labels, or training entries in the project.")
                               : tr("These entries are all of one kind.");
    summary_->setText(is_empty ? excuse : summary);
    panes_->setCurrentIndex(pane);
    show_content();
}

} // namespace verbena

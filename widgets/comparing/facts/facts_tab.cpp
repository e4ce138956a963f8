#include "comparing/facts/facts_tab.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/segmented.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {
namespace {

bool scores_coverage(const Document& document) {
    return std::ranges::count(document.scoring().rules.metrics, MetricKind::coverage) > 0;
}

} // namespace

FactsTab::FactsTab(Standings& standings, QWidget& page)
    : CompareTab(standings),
      // In the order of FactGrouping.
      grouping_(new Segmented("fact_grouping",
                              {tr("Verdicts"), tr("By triple count"), tr("By position"), tr("By predicate")})),
      table_(adopt(new FigureTable, "fact_table", tr("What the fact check found"))),
      trends_(new TrendPlot),
      bars_(new IntervalPlot),
      plots_(new QStackedWidget),
      summary_(named(plain_paragraph({}, TextRole::muted), "fact_summary", tr("What the figures mean"))),
      views_or_offer_(new QStackedWidget),
      turn_on_(add_action(page, {.id = "compare.check_facts", .text = tr("Check the facts"), .icon = "check"})) {
    views_or_offer_->addWidget(make_views());
    views_or_offer_->addWidget(new EmptyState(
        "check", tr("See which triples each system leaves out. This adds coverage to the metrics."), turn_on_));
    auto* column = new QVBoxLayout;
    column->addWidget(views_or_offer_);
    set_content(column);

    connect(&standings, &Standings::matchup_changed, this, &FactsTab::outdate);
    connect(grouping_, &Segmented::changed, this, &FactsTab::outdate);
    connect(turn_on_, &QAction::triggered, this, &FactsTab::turn_coverage_on);
    for (const Plot* plot : std::initializer_list<const Plot*>{trends_, bars_}) {
        connect(plot, &Plot::mark_opened, this, [this](std::size_t mark) {
            if (marks_.at(mark).visit) {
                Q_EMIT entries_requested(marks_.at(mark).visit());
            }
        });
    }
}

QWidget* FactsTab::make_views() {
    plots_->addWidget(framed(named(trends_, "fact_trends", tr("Coverage in each group"))));
    plots_->addWidget(framed(named(bars_, "fact_bars", tr("The predicates that are left out most"))));
    auto* tools = new QHBoxLayout;
    tools->addWidget(grouping_);
    tools->addStretch();
    auto* views = new QWidget;
    auto* column = new QVBoxLayout(views);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(split_panes("facts_splitter", Qt::Horizontal,
                                  {{.widget = table_, .share = 52}, {.widget = plots_, .share = 48}}),
                      1);
    column->addWidget(summary_);
    return views;
}

void FactsTab::compute() {
    const bool is_on = scores_coverage(standings().document());
    views_or_offer_->setCurrentIndex(is_on ? 0 : 1);
    if (!is_on) {
        show_content();
        return;
    }
    const Matchup* current = matchup_or_excuse();
    if (current == nullptr) {
        return;
    }
    if (current->board().facts == nullptr) {
        show_excuse(tr("Checking the facts…"));
        return;
    }
    work_out([matchup = *current, grouping = static_cast<FactGrouping>(grouping_->chosen())](
                 const Monitor& /*monitor*/) { return fact_views(matchup, grouping); },
             [this](FactViews views) { show_facts(std::move(views)); });
}

void FactsTab::show_facts(FactViews views) {
    marks_ = std::move(views.marks);
    plots_->setVisible(!marks_.empty());
    plots_->setCurrentIndex(views.trends.lines.empty() ? 1 : 0);
    table_->set_figures(std::move(views.figures));
    trends_->set_trends(std::move(views.trends));
    bars_->set_intervals(std::move(views.bars));
    summary_->setText(views.summary);
    show_content();
}

void FactsTab::turn_coverage_on() {
    Document& document = standings().document();
    if (!scores_coverage(document)) {
        ScoringChoices scoring = document.scoring();
        std::vector<MetricKind>& metrics = scoring.rules.metrics;
        metrics.insert(std::ranges::find_if(metrics, is_bertscore), MetricKind::coverage);
        document.set_scoring(scoring);
    }
    Q_EMIT wants_to_be_seen();
    outdate();
}

} // namespace verbena

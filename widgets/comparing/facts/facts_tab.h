// Which facts the systems leave out: in all, and by triple count, position and predicate.
#pragma once

#include "comparing/facts/fact_views.h"
#include "comparing/state/compare_tab.h"

class QLabel;
class QStackedWidget;

namespace verbena {

class Segmented;

class FactsTab : public CompareTab {
    Q_OBJECT

public:
    /// Its action becomes `page`'s.
    FactsTab(Standings& standings, QWidget& page);

    TableChoice table() const override { return ReportPart::facts; }

protected:
    void compute() override;

private:
    QWidget* make_views();
    void show_facts(FactViews views);
    void turn_coverage_on();

    Segmented* grouping_;
    FigureTable* table_;
    TrendPlot* trends_;
    IntervalPlot* bars_;
    QStackedWidget* plots_;
    QLabel* summary_;
    QStackedWidget* views_or_offer_;
    QAction* turn_on_;
    /// By mark of the plot that is shown.
    std::vector<Figure> marks_;
};

} // namespace verbena

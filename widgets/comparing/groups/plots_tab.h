// Score against triple count for all systems, and the two in focus against each other, entry by entry.
#pragma once

#include "comparing/state/compare_tab.h"
#include "comparing/state/figure.h"

namespace verbena {

class ScatterPlot;
class TrendPlot;

class PlotsTab : public CompareTab {
    Q_OBJECT

public:
    explicit PlotsTab(Standings& standings);

    TableChoice table() const override { return Grouping::size; }

protected:
    void compute() override;

private:
    void open_points(const std::vector<std::size_t>& points);

    TrendPlot* trends_;
    ScatterPlot* scatter_;
    QWidget* scatter_section_;
    /// What the plots show, which may be behind the standings.
    Matchup shown_;
    /// By mark of the trends.
    std::vector<Figure> trend_figures_;
};

} // namespace verbena

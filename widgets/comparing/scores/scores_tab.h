// The table of scores, and the chosen metric as bars.
#pragma once

#include "comparing/scores/score_table.h"
#include "comparing/state/compare_tab.h"

class QBoxLayout;
class QLabel;

namespace verbena {

class ScoresTab : public CompareTab {
    Q_OBJECT

public:
    /// The tab's actions become `page`'s.
    ScoresTab(Standings& standings, QWidget& page);

    ScoreTable& score_table() const { return *table_; }
    TableChoice table() const override { return ReportPart::scores; }
    void add_tool(QWidget* tool);

protected:
    void compute() override;

private:
    void arrange();
    void show_scores(const Matchup& matchup, ScoreCells cells);

    ScoreTable* table_;
    IntervalPlot* plot_;
    QLabel* legend_;
    QBoxLayout* tools_;
    QBoxLayout* panes_;
    /// By bar.
    std::vector<Figure> bar_figures_;
};

} // namespace verbena

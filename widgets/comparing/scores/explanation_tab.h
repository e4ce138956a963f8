// Why two numbers for one system differ: its outputs scored in each of the usual ways.
#pragma once

#include "actions/comparing/explain.h"
#include "comparing/state/compare_tab.h"
#include "comparing/state/figure_table.h"

class QTextEdit;

namespace verbena {

class ExplanationTab : public CompareTab {
    Q_OBJECT

public:
    explicit ExplanationTab(Standings& standings);

    TableChoice table() const override { return ReportPart::explanation; }

protected:
    void compute() override;

private:
    void show_explanation(Figures figures);

    FigureTable* variants_;
    QTextEdit* findings_;
    /// It takes seconds, so it is kept while only the focus changes.
    std::shared_ptr<const ScoreExplanation> explanation_;
    std::shared_ptr<const Ranking> explained_;
};

} // namespace verbena

// Each system's length, repetition and diversity.
#pragma once

#include "comparing/state/compare_tab.h"

namespace verbena {

class TextFiguresTab : public CompareTab {
    Q_OBJECT

public:
    explicit TextFiguresTab(Standings& standings);

    TableChoice table() const override { return ReportPart::figures; }

protected:
    void compute() override;

private:
    FigureTable* table_;
};

} // namespace verbena

// What people's ratings say of the systems, how far the raters agree, and how well the metrics follow them.
#pragma once

#include "comparing/state/compare_tab.h"

class QLabel;

namespace verbena {

class Segmented;

class RatingsTab : public CompareTab {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    RatingsTab(Standings& standings, QWidget& page);

    TableChoice table() const override { return ReportPart::ratings; }

protected:
    void compute() override;

private:
    void show_view();
    void import_files();
    void export_file();

    Segmented* view_;
    FigureTable* figures_;
    EmptyState* advice_;
    QStackedLayout* figures_or_advice_;
    QLabel* notes_;
    /// By view.
    std::vector<RatingTable> tables_;
};

} // namespace verbena

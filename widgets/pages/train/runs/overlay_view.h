// Several runs in one chart, and the settings in which they differ.
#pragma once

#include "jobs/run_follower.h"

#include <QWidget>

class QLabel;

namespace verbena {

class CurveChart;
class Segmented;
class TextTable;

class OverlayView : public QWidget {
    Q_OBJECT

public:
    explicit OverlayView(QWidget* parent = nullptr);

    /// Two or more.
    void show_runs(std::vector<RunFollower> runs);

    CurveChart& chart() const { return *chart_; }

private:
    void show_curves();
    void show_differences();

    Segmented* curves_;
    CurveChart* chart_;
    TextTable* differences_;
    QLabel* remark_;
    std::vector<RunFollower> runs_;
};

} // namespace verbena

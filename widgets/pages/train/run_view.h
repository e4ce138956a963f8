// One run, live: its progress, its figures, what it has to say, and its losses in a chart.
#pragma once

#include "jobs/run_follower.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace verbena {

class LineChart;

class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(QWidget* parent = nullptr);

    void show_status(const RunStatus& status);

    LineChart& chart() const { return *chart_; }

private:
    void show_figures(const RunStatus& status);
    void show_messages(const RunStatus& status);
    void show_losses(const RunStatus& status);

    QLabel* step_;
    QLabel* loss_;
    QLabel* dev_loss_;
    QLabel* speed_;
    QLabel* time_;
    QProgressBar* progress_;
    QLabel* failure_;
    QLabel* notices_;
    LineChart* chart_;
};

} // namespace verbena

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

    /// `metric` chooses the run's checkpoint, if one does. Its dev scores get a chart beside the losses.
    void show_status(const RunStatus& status, std::optional<MetricKind> metric);

    LineChart& chart() const { return *chart_; }
    LineChart& score_chart() const { return *score_chart_; }

private:
    void show_figures(const RunStatus& status);
    void show_messages(const RunStatus& status);
    void show_losses(const RunStatus& status);
    void show_scores(const RunStatus& status, std::optional<MetricKind> metric);

    QLabel* step_;
    QLabel* loss_;
    QLabel* dev_loss_;
    QLabel* dev_score_;
    QLabel* speed_;
    QLabel* time_;
    QProgressBar* progress_;
    QLabel* failure_;
    QLabel* notices_;
    LineChart* chart_;
    LineChart* score_chart_;
};

} // namespace verbena

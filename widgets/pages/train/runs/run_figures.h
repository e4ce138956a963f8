// One run, live: its progress, its figures, and what it has to say.
#pragma once

#include "jobs/run_follower.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace verbena {

class RunFigures : public QWidget {
    Q_OBJECT

public:
    explicit RunFigures(QWidget* parent = nullptr);

    /// `metric` chooses the run's checkpoint, if one does.
    void show_status(const RunStatus& status, std::optional<MetricKind> metric);

private:
    void show_figures(const RunStatus& status);
    void show_messages(const RunStatus& status);
    void show_best_score(const RunStatus& status, std::optional<MetricKind> metric);

    QLabel* step_;
    QLabel* loss_;
    QLabel* dev_loss_;
    QLabel* dev_score_;
    QLabel* speed_;
    QLabel* memory_;
    QLabel* time_;
    QProgressBar* progress_;
    QLabel* note_;
    QLabel* failure_;
    QLabel* notices_;
};

} // namespace verbena

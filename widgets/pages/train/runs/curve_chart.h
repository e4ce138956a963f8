// One measure of one or more runs, step by step.
#pragma once

#include "charts/line_chart.h"
#include "jobs/run_follower.h"

#include <span>

namespace verbena {

enum class Curve : std::uint8_t { training_loss, dev_loss, dev_score, learning_rate, speed, memory };

/// Such as `Learning rate`.
QString curve_title(Curve curve);
QList<QPointF> points_of(Curve curve, const RunStatus& status);

/// The step that a run is heading for, or 0 if it has ended.
double expected_steps(const RunStatus& status);

class CurveChart : public LineChart {
    Q_OBJECT

public:
    explicit CurveChart(QWidget* parent = nullptr);

    /// A line for each run.
    void show_curves(Curve curve, std::span<const RunFollower> runs);

private:
    Curve curve_ = Curve::training_loss;
    QStringList names_;
};

} // namespace verbena

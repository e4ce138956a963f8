#include "pages/train/runs/curve_chart.h"

#include "document/qt_text.h"

namespace verbena {
namespace {

QString axis_title(Curve curve) {
    if (curve == Curve::speed) {
        return CurveChart::tr("Tokens a second, so far");
    }
    return curve == Curve::memory ? CurveChart::tr("Most memory so far, in GB") : curve_title(curve);
}

bool is_of_checkpoints(Curve curve) {
    return curve == Curve::dev_loss || curve == Curve::dev_score;
}

double value_at(Curve curve, const Trained& trained) {
    switch (curve) {
    case Curve::learning_rate:
        return trained.learning_rate;
    case Curve::speed:
        return trained.tokens_per_second;
    case Curve::memory:
        return static_cast<double>(trained.peak_memory) / 1e9;
    default:
        return trained.loss;
    }
}

} // namespace

QString curve_title(Curve curve) {
    return QStringList{CurveChart::tr("Training loss"), CurveChart::tr("Dev loss"), CurveChart::tr("Dev score"),
                       CurveChart::tr("Learning rate"), CurveChart::tr("Speed"),    CurveChart::tr("Memory")}
        .at(static_cast<qsizetype>(curve));
}

QList<QPointF> points_of(Curve curve, const RunStatus& status) {
    QList<QPointF> points;
    if (!is_of_checkpoints(curve)) {
        for (const Trained& trained : status.steps) {
            points.emplace_back(static_cast<double>(trained.step), value_at(curve, trained));
        }
        return points;
    }
    for (const Checkpointed& checkpoint : status.checkpoints) {
        if (const std::optional<double> value = curve == Curve::dev_loss ? checkpoint.dev_loss : checkpoint.dev_score) {
            points.emplace_back(static_cast<double>(checkpoint.step), *value);
        }
    }
    return points;
}

double expected_steps(const RunStatus& status) {
    return is_active(status.state) && !status.steps.empty() ? static_cast<double>(status.steps.back().total_steps) : 0;
}

CurveChart::CurveChart(QWidget* parent) : LineChart(tr("Step"), {}, parent) {}

void CurveChart::show_curves(Curve curve, std::span<const RunFollower> runs) {
    QStringList names;
    double expected = 0;
    for (const RunFollower& run : runs) {
        names.append(to_qt(run.run().name()));
        expected = std::max(expected, expected_steps(run.status()));
    }
    if (curve != curve_ || names != names_) {
        curve_ = curve;
        names_ = names;
        start_over(axis_title(curve));
        for (const QString& name : std::as_const(names_)) {
            add_line(name, is_of_checkpoints(curve) ? Style::marked : Style::plain);
        }
    }
    set_expected_x(expected);
    for (std::size_t line = 0; line < runs.size(); ++line) {
        set_points(line, points_of(curve, runs[line].status()));
    }
}

} // namespace verbena

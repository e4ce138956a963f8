// Lines that grow while they are watched, such as the losses of a run.
#pragma once

#include "charts/chart_view.h"

#include <vector>

class QLineSeries;
class QValueAxis;

namespace verbena {

/// Both axes start at zero, and x counts whole things.
class LineChart : public ChartView {
    Q_OBJECT

public:
    /// `marked` suits a line of few points.
    enum class Style : std::uint8_t { plain, marked };

    LineChart(const QString& x_title, const QString& y_title, QWidget* parent = nullptr);

    /// Lines get their numbers, colours and dashes in the order in which they are added.
    void add_line(const QString& name, Style style);

    /// Removes every line, for others that measure something else.
    void start_over(const QString& y_title);

    /// Replaces the line's points, which come in order of x. More points than the eye can tell apart are averaged.
    void set_points(std::size_t line, const QList<QPointF>& points);
    QList<QPointF> points(std::size_t line) const;

    /// Makes the x axis reach at least this far, so that it stands still while the lines grow.
    void set_expected_x(double x);

protected:
    void color_series() override;
    std::vector<Mark> marks() const override;

private:
    void fit_axes();
    QString describe_point(const QString& name, QPointF point) const;

    QString x_title_;
    QValueAxis* x_axis_;
    QValueAxis* y_axis_;
    std::vector<QLineSeries*> lines_;
    QStringList names_;
    double expected_x_ = 0;
};

} // namespace verbena

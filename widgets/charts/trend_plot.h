// A line for each system across ordered steps, such as numbers of triples. Each line is named at its end.
#pragma once

#include "charts/plot.h"

#include <vector>

namespace verbena {

struct TrendPoint {
    Reading reading;
    QString tooltip;
};

struct TrendLine {
    QString name;
    /// For `series_color`.
    std::size_t color = 0;
    /// It is drawn bolder, above the others, and with its error bars.
    bool stands_out = false;
    /// One for each step.
    std::vector<TrendPoint> points;
};

struct Trends {
    QString step_title;
    QString value_title;
    QStringList steps;
    std::vector<TrendLine> lines;
};

/// Each point is a mark: `line * steps + step`.
class TrendPlot : public Plot {
    Q_OBJECT

public:
    explicit TrendPlot(QWidget* parent = nullptr) : Plot(parent) {}

    const Trends& trends() const { return trends_; }
    void set_trends(Trends trends);

    std::size_t step_count() const { return static_cast<std::size_t>(trends_.steps.size()); }
    std::size_t mark_count() const override { return trends_.lines.size() * step_count(); }
    QPointF place_of(std::size_t mark) const override;

protected:
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override { return point_of(mark).tooltip; }

private:
    const TrendPoint& point_of(std::size_t mark) const;
    QRectF line_area() const;
    Scale value_scale() const;
    double x_of(std::size_t step) const;
    void draw_steps(QPainter& painter) const;
    void draw_line(QPainter& painter, std::size_t index, bool is_bold) const;
    void draw_names(QPainter& painter) const;

    Trends trends_;
    Extent extent_;
    double name_width_ = 0;
};

} // namespace verbena

// Two scores of each entry against each other. A point can be clicked, and a rectangle dragged around many.
#pragma once

#include "charts/plot.h"

#include <functional>
#include <vector>

namespace verbena {

/// One of the two axes, and the points that lie on its side of the diagonal.
struct ScatterSide {
    QString title;
    /// What its colour means.
    QString legend;
    /// For `series_color`.
    std::size_t color = 0;
};

struct Scatter {
    ScatterSide x;
    ScatterSide y;
    std::vector<QPointF> points;
    /// Whether a point belongs to the side whose value is the lower one.
    bool lower_is_better = false;
    std::function<QString(std::size_t point)> tooltip;
};

/// Each point is a mark. Both axes span the same values.
class ScatterPlot : public Plot {
    Q_OBJECT

public:
    explicit ScatterPlot(QWidget* parent = nullptr);

    const Scatter& scatter() const { return scatter_; }
    void set_scatter(Scatter scatter);

    std::size_t mark_count() const override { return places_.size(); }
    QPointF place_of(std::size_t mark) const override { return places_.at(mark); }

Q_SIGNALS:
    /// At least one, in order.
    void points_enclosed(const std::vector<std::size_t>& points);

protected:
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override { return scatter_.tooltip(mark); }

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF point_area() const;
    Scale x_scale() const;
    Scale y_scale() const;
    void place_points();
    void draw_points(QPainter& painter) const;
    void draw_legends(QPainter& painter) const;

    Scatter scatter_;
    Extent extent_;
    std::vector<QPointF> places_;
    QPointF pressed_at_;
    /// Set while the pointer is dragged.
    std::optional<QRectF> band_;
};

} // namespace verbena

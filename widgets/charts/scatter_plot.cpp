#include "charts/scatter_plot.h"

#include "style/colors.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <array>

namespace verbena {
namespace {

constexpr double point_radius = 2.6;
constexpr double scatter_tick_spacing = 50;

QColor see_through(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

} // namespace

ScatterPlot::ScatterPlot(QWidget* parent) : Plot(parent) {
    setMinimumHeight(220);
}

void ScatterPlot::set_scatter(Scatter scatter) {
    scatter_ = std::move(scatter);
    extent_ = {.low = 0, .high = 100};
    for (const QPointF& point : scatter_.points) {
        extent_.include(point.x());
        extent_.include(point.y());
    }
    // A score of 100 can be a rounding error above it.
    extent_.high -= 1e-6;
    place_points();
    marks_changed();
}

QRectF ScatterPlot::point_area() const {
    return QRectF(rect()).adjusted(padding + left_axis_width(), padding + line_height() + 4, -2 * padding,
                                   -padding - bottom_axis_height());
}

Scale ScatterPlot::x_scale() const {
    // The same ticks as the other axis has, so that the diagonal runs from corner to corner.
    const QRectF area = point_area();
    return {extent_, area.left(), area.right(), scatter_tick_spacing * area.width() / area.height()};
}

Scale ScatterPlot::y_scale() const {
    return {extent_, point_area().bottom(), point_area().top(), scatter_tick_spacing};
}

void ScatterPlot::place_points() {
    const Scale across = x_scale();
    const Scale upward = y_scale();
    places_.clear();
    for (const QPointF& point : scatter_.points) {
        places_.emplace_back(across.pixel_of(point.x()), upward.pixel_of(point.y()));
    }
}

void ScatterPlot::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    const QRectF area = point_area();
    draw_bottom_axis(painter, area, x_scale(), scatter_.x.title);
    draw_left_axis(painter, area, y_scale(), scatter_.y.title);
    painter.setPen(QPen(muted_color(), 1, Qt::DashLine));
    painter.drawLine(area.bottomLeft(), area.topRight());
    draw_points(painter);
    draw_legends(painter);

    painter.setPen(QPen(accent_color(), 1.5));
    painter.setBrush(see_through(accent_color(), 0.15F));
    if (band_) {
        painter.drawRect(*band_);
    } else if (lit) {
        painter.drawEllipse(place_of(*lit), 6, 6);
    }
}

void ScatterPlot::draw_points(QPainter& painter) const {
    const QBrush x_ink(see_through(series_color(scatter_.x.color), 0.55F));
    const QBrush y_ink(see_through(series_color(scatter_.y.color), 0.55F));
    const QBrush tie_ink(see_through(muted_color(), 0.55F));
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const QPointF& point = scatter_.points[index];
        const QBrush& winner = (point.x() > point.y()) != scatter_.lower_is_better ? x_ink : y_ink;
        painter.setBrush(point.x() == point.y() ? tie_ink : winner);
        painter.drawEllipse(places_[index], point_radius, point_radius);
    }
}

void ScatterPlot::draw_legends(QPainter& painter) const {
    const QRectF area = point_area();
    QRectF room(area.left(), padding - 4, area.width() / 2, line_height());
    const std::array sides{&scatter_.y, &scatter_.x};
    for (const ScatterSide* side : sides) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(series_color(side->color));
        painter.drawEllipse(QPointF(room.left() + 4, room.center().y()), 4, 4);
        draw_label(painter, room.adjusted(14, 0, 0, 0), Qt::AlignLeft, side->legend, text_color());
        room.translate(room.width(), 0);
    }
}

void ScatterPlot::resizeEvent(QResizeEvent* /*event*/) {
    place_points();
}

void ScatterPlot::mousePressEvent(QMouseEvent* event) {
    pressed_at_ = event->position();
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event) {
    const bool has_moved = QLineF(pressed_at_, event->position()).length() >= QApplication::startDragDistance();
    if (event->buttons().testFlag(Qt::LeftButton) && (band_ || has_moved)) {
        band_ = QRectF(pressed_at_, event->position()).normalized();
        update();
    } else {
        Plot::mouseMoveEvent(event);
    }
}

void ScatterPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (!band_) {
        Plot::mouseReleaseEvent(event);
        return;
    }
    std::vector<std::size_t> enclosed;
    for (std::size_t point = 0; point < places_.size(); ++point) {
        if (band_->contains(places_[point])) {
            enclosed.push_back(point);
        }
    }
    band_.reset();
    update();
    if (!enclosed.empty()) {
        Q_EMIT points_enclosed(enclosed);
    }
}

} // namespace verbena

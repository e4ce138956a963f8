#include "charts/trend_plot.h"

#include "style/colors.h"
#include "style/contrast.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

/// Between a line's end and its name.
constexpr double leader_length = 16;

/// Moves ascending `places` as little as keeps them `gap` apart, and none past `last`.
void spread_out(std::vector<double>& places, double gap, double last) {
    for (std::size_t index = 1; index < places.size(); ++index) {
        places[index] = std::max(places[index], places[index - 1] + gap);
    }
    for (std::size_t index = places.size(); index-- > 0;) {
        places[index] = std::min(places[index], last);
        last = places[index] - gap;
    }
}

} // namespace

void TrendPlot::set_trends(Trends trends) {
    trends_ = std::move(trends);
    extent_ = {};
    name_width_ = 0;
    for (const TrendLine& line : trends_.lines) {
        name_width_ = std::max(name_width_, width_of(line.name));
        for (const TrendPoint& point : line.points) {
            extent_.include(point.reading.value);
            if (line.stands_out) {
                extent_.include(point.reading.low);
                extent_.include(point.reading.high);
            }
        }
    }
    const double names = static_cast<double>(trends_.lines.size()) * line_height();
    setMinimumHeight(qRound(std::max(160.0, names) + 3 * padding + bottom_axis_height()));
    marks_changed();
}

const TrendPoint& TrendPlot::point_of(std::size_t mark) const {
    return trends_.lines.at(mark / step_count()).points.at(mark % step_count());
}

QRectF TrendPlot::line_area() const {
    return QRectF(rect()).adjusted(padding + left_axis_width(), 2 * padding,
                                   -padding - leader_length - std::min(name_width_, width() * 0.28),
                                   -padding - bottom_axis_height());
}

Scale TrendPlot::value_scale() const {
    return {extent_, line_area().bottom(), line_area().top(), 40};
}

double TrendPlot::x_of(std::size_t step) const {
    const QRectF area = line_area();
    return area.left() + area.width() * (static_cast<double>(step) + 0.5) / (static_cast<double>(step_count()) - 0.4);
}

QPointF TrendPlot::place_of(std::size_t mark) const {
    return {x_of(mark % step_count()), value_scale().pixel_of(point_of(mark).reading.value)};
}

void TrendPlot::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    if (mark_count() == 0) {
        return;
    }
    draw_left_axis(painter, line_area(), value_scale(), trends_.value_title);
    draw_steps(painter);
    for (const bool is_bold : {false, true}) {
        for (std::size_t line = 0; line < trends_.lines.size(); ++line) {
            if ((trends_.lines[line].stands_out || (lit && *lit / step_count() == line)) == is_bold) {
                draw_line(painter, line, is_bold);
            }
        }
    }
    draw_names(painter);
    if (lit) {
        painter.setPen(QPen(accent_color(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(place_of(*lit), 7, 7);
    }
}

void TrendPlot::draw_steps(QPainter& painter) const {
    const QRectF area = line_area();
    const double room = width_of(trends_.steps.back()) + 8;
    const auto stride = static_cast<std::size_t>(std::ceil(room / std::max(x_of(1) - x_of(0), 1.0)));
    for (std::size_t step = 0; step < step_count(); step += stride) {
        draw_label(painter, {x_of(step) - room / 2, area.bottom() + 4, room, line_height()}, Qt::AlignHCenter,
                   trends_.steps[static_cast<qsizetype>(step)], text_color());
    }
    draw_bottom_title(painter, area, trends_.step_title);
}

void TrendPlot::draw_line(QPainter& painter, std::size_t index, bool is_bold) const {
    const TrendLine& line = trends_.lines[index];
    const Scale scale = value_scale();
    QColor ink = series_color(line.color);
    ink.setAlphaF(is_bold ? 1.0F : 0.5F);

    QPolygonF places;
    for (std::size_t step = 0; step < step_count(); ++step) {
        const Reading& reading = line.points[step].reading;
        const double x = x_of(step);
        places.emplace_back(x, scale.pixel_of(reading.value));
        if (line.stands_out) {
            draw_error_bar(painter, {x, scale.pixel_of(reading.low), x, scale.pixel_of(reading.high)}, ink);
        }
    }
    painter.setPen(QPen(ink, is_bold ? 2.25 : 1.25));
    painter.drawPolyline(places);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const double radius = is_bold ? 3.75 : 2.5;
    for (const QPointF& place : places) {
        painter.drawEllipse(place, radius, radius);
    }
}

void TrendPlot::draw_names(QPainter& painter) const {
    const auto end_of = [this](std::size_t line) { return place_of((line + 1) * step_count() - 1); };
    std::vector<std::size_t> order(trends_.lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&end_of](std::size_t line) { return end_of(line).y(); });
    std::vector<double> heights(order.size());
    std::ranges::transform(order, heights.begin(), [&end_of](std::size_t line) { return end_of(line).y(); });
    spread_out(heights, line_height(), line_area().bottom());

    const double left = line_area().right() + leader_length;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const TrendLine& line = trends_.lines[order[rank]];
        painter.setPen(QPen(series_color(line.color), 1, Qt::DotLine));
        painter.drawLine(end_of(order[rank]), QPointF(left - 3, heights[rank]));
        draw_label(painter, {left, heights[rank] - line_height() / 2, width() - padding - left + 1, line_height()},
                   Qt::AlignLeft, line.name, legible(series_color(line.color)));
    }
}

} // namespace verbena

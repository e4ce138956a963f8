#include "charts/interval_plot.h"

#include "style/colors.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

constexpr double column_gap = 10;
/// A row's height, in lines of text.
constexpr double tightest_row = 1.05;
constexpr double roomiest_row = 2.4;
constexpr double most_width_for_names = 0.36;

} // namespace

void IntervalPlot::set_intervals(Intervals intervals) {
    intervals_ = std::move(intervals);
    std::ranges::sort(intervals_.lines, {}, &ReferenceLine::value);
    extent_ = {.low = 0, .high = 0};
    name_width_ = 0;
    detail_width_ = 0;
    value_width_ = 0;
    for (const IntervalRow& row : intervals_.rows) {
        for (const double value : {row.reading.low, row.reading.value, row.reading.high}) {
            extent_.include(value);
        }
        name_width_ = std::max(name_width_, width_of(row.name));
        detail_width_ = std::max(detail_width_, row.detail.isEmpty() ? 0 : width_of(row.detail) + column_gap);
        value_width_ = std::max(value_width_, width_of(row.value_text));
    }
    for (const ReferenceLine& line : intervals_.lines) {
        extent_.include(line.value);
    }
    const double rows = static_cast<double>(mark_count()) * tightest_row * line_height();
    setMinimumHeight(qRound(2 * padding + legend_height() + rows + bottom_axis_height()));
    marks_changed();
}

bool IntervalPlot::is_tall() const {
    return mark_count() > 18 && intervals_.lines.empty();
}

double IntervalPlot::legend_height() const {
    const bool has_sides = !intervals_.left_legend.isEmpty() || !intervals_.right_legend.isEmpty();
    return static_cast<double>(intervals_.lines.size() + (has_sides ? 1U : 0U) + (is_tall() ? 1U : 0U)) * line_height();
}

double IntervalPlot::row_height() const {
    const double room = height() - 2 * padding - legend_height() - bottom_axis_height();
    return std::clamp(room / static_cast<double>(std::max<std::size_t>(mark_count(), 1)), line_height(),
                      roomiest_row * line_height());
}

QRectF IntervalPlot::row_room(std::size_t row) const {
    return {0, padding + legend_height() + static_cast<double>(row) * row_height(), static_cast<double>(width()),
            row_height()};
}

QRectF IntervalPlot::bar_area() const {
    const double left =
        padding + std::min(name_width_, width() * most_width_for_names) + detail_width_ + 2 * column_gap;
    return {QPointF(left, row_room(0).top()),
            QPointF(width() - padding - value_width_ - column_gap, row_room(mark_count()).top())};
}

std::optional<std::size_t> IntervalPlot::mark_at(QPointF place) const {
    const double row = std::floor((place.y() - row_room(0).top()) / row_height());
    const bool is_on_a_row = row >= 0 && row < static_cast<double>(mark_count()) && rect().contains(place.toPoint());
    return is_on_a_row ? std::optional(static_cast<std::size_t>(row)) : std::nullopt;
}

void IntervalPlot::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    if (intervals_.rows.empty()) {
        return;
    }
    const QRectF area = bar_area();
    const Scale scale(extent_, area.left(), area.right(), std::max(44.0, area.width() / 12));
    if (lit) {
        painter.fillRect(row_room(*lit), tint(accent_color()));
    }
    draw_bottom_axis(painter, area, scale, intervals_.value_title);
    const double titles = is_tall() ? area.top() - line_height() - 2 : area.bottom() + 4;
    if (is_tall()) {
        draw_ticks_across(painter, scale, titles);
    }
    draw_label(painter, {padding, titles, area.left() - padding - 2 * column_gap, line_height()}, Qt::AlignRight,
               intervals_.detail_title, muted_color());
    for (std::size_t row = 0; row < mark_count(); ++row) {
        draw_row(painter, row, area, scale);
    }
    painter.setPen(muted_color());
    painter.drawLine(QLineF(scale.pixel_of(0), area.top(), scale.pixel_of(0), area.bottom()));
    draw_legends(painter, area, scale);
}

void IntervalPlot::draw_row(QPainter& painter, std::size_t index, const QRectF& area, const Scale& scale) const {
    const IntervalRow& row = intervals_.rows[index];
    const QRectF room = row_room(index);
    const auto between = [&room](double left, double right) {
        return QRectF(left, room.top(), right - left, room.height()).normalized();
    };
    const double names_end = area.left() - 2 * column_gap - detail_width_;
    draw_label(painter, between(padding, names_end), Qt::AlignLeft, row.name, text_color());
    draw_label(painter, between(names_end, names_end + detail_width_), Qt::AlignRight, row.detail, muted_color());
    draw_label(painter, between(area.right(), width() - padding), Qt::AlignRight, row.value_text,
               row.color ? text_color() : muted_color());

    QColor fill = row.color ? series_color(*row.color) : border_color();
    // A light error bar would vanish on a light bar.
    fill.setAlphaF(row.color && is_dark_theme() ? 0.65F : 1.0F);
    const double inset = room.height() * 0.18;
    painter.fillRect(between(scale.pixel_of(0), scale.pixel_of(row.reading.value)).adjusted(0, inset, 0, -inset), fill);
    const double y = room.center().y();
    draw_error_bar(painter, {scale.pixel_of(row.reading.low), y, scale.pixel_of(row.reading.high), y},
                   row.color ? text_color() : muted_color());
}

void IntervalPlot::draw_legends(QPainter& painter, const QRectF& area, const Scale& scale) const {
    // The highest line reaches highest, so that no line crosses the name of another.
    double top = area.top();
    for (const ReferenceLine& line : intervals_.lines) {
        top -= line_height();
        const double x = scale.pixel_of(line.value);
        painter.setPen(QPen(accent_color(), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, top + 3, x, area.bottom()));
        draw_label(painter, {padding, top, x - padding - 5, line_height()}, Qt::AlignRight, line.name, accent_color());
    }
    const double zero = scale.pixel_of(0);
    draw_label(painter, {padding, padding - 4, zero - padding - 8, line_height()}, Qt::AlignRight,
               intervals_.left_legend, muted_color());
    draw_label(painter, {zero + 8, padding - 4, width() - padding - zero - 8, line_height()}, Qt::AlignLeft,
               intervals_.right_legend, muted_color());
}

} // namespace verbena

#include "charts/line_chart.h"

#include "charts/scale.h"
#include "style/colors.h"

#include <QLineSeries>
#include <QLocale>
#include <QValueAxis>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

constexpr qsizetype most_points = 300;

QList<QPointF> thinned(QList<QPointF> points) {
    points.removeIf([](const QPointF& point) { return !std::isfinite(point.y()); });
    const qsizetype stride = points.size() / most_points + 1;
    QList<QPointF> means;
    for (qsizetype first = 0; first < points.size(); first += stride) {
        const qsizetype count = std::min(stride, points.size() - first);
        const auto begin = points.cbegin() + first;
        means.append(std::accumulate(begin, begin + count, QPointF()) / static_cast<double>(count));
    }
    return means;
}

/// Spans zero to `end`, with about five ticks at round numbers.
void span_axis(QValueAxis& axis, double end) {
    // The range shrinks first, as a long range with the old, short interval would make thousands of ticks.
    axis.setRange(0, std::min(end, axis.max()));
    axis.setTickInterval(round_step(end / 7));
    axis.setRange(0, end);
}

} // namespace

LineChart::LineChart(const QString& x_title, const QString& y_title, QWidget* parent)
    : ChartView(Qt::AlignTop, parent), x_title_(x_title), x_axis_(new QValueAxis(this)), y_axis_(new QValueAxis(this)) {
    add_axis(x_axis_, Qt::AlignBottom);
    add_axis(y_axis_, Qt::AlignLeft);
    x_axis_->setTitleText(as_label(x_title));
    y_axis_->setTitleText(as_label(y_title));
    x_axis_->setLabelFormat(QStringLiteral("%.0f"));
    y_axis_->setLabelFormat(shortest_label_format);
    fit_axes();
    x_axis_->setTickType(QValueAxis::TicksDynamic);
    y_axis_->setTickType(QValueAxis::TicksDynamic);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
}

void LineChart::add_line(const QString& name, Style style) {
    auto* line = new QLineSeries(this);
    line->setName(as_label(name));
    add_series(line);
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    line->setPen(QPen(QBrush(Qt::SolidPattern), 2, dashes.at(lines_.size() % dashes.size())));
    line->setPointsVisible(style == Style::marked);
    line->setMarkerSize(4);
    connect(line, &QLineSeries::hovered, this, [this, line, name](const QPointF& point, bool is_over) {
        const auto distance = [&point](const QPointF& other) { return std::abs(other.x() - point.x()); };
        show_tooltip(is_over && line->count() > 0 ? describe_point(name, std::ranges::min(line->points(), {}, distance))
                                                  : QString());
    });
    lines_.push_back(line);
    names_.append(name);
    color_series();
}

void LineChart::start_over(const QString& y_title) {
    chart()->removeAllSeries();
    lines_.clear();
    names_.clear();
    y_axis_->setTitleText(as_label(y_title));
}

void LineChart::set_points(std::size_t line, const QList<QPointF>& points) {
    lines_.at(line)->replace(thinned(points));
    fit_axes();
}

QList<QPointF> LineChart::points(std::size_t line) const {
    return lines_.at(line)->points();
}

void LineChart::set_expected_x(double x) {
    expected_x_ = x;
    fit_axes();
}

void LineChart::color_series() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        lines_[index]->setColor(series_color(index));
    }
}

void LineChart::fit_axes() {
    double right = std::max(expected_x_, 10.0);
    double top = 0;
    for (const QLineSeries* line : lines_) {
        for (const QPointF& point : line->points()) {
            right = std::max(right, point.x());
            top = std::max(top, point.y());
        }
    }
    // The margins keep marks at the ends whole.
    span_axis(*x_axis_, right * 1.02);
    span_axis(*y_axis_, (top > 0 ? top : 1) * 1.05);
}

std::vector<ChartView::Mark> LineChart::marks() const {
    std::vector<Mark> all;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        for (const QPointF& point : points(line)) {
            all.push_back({.value = point, .description = describe_point(names_[static_cast<qsizetype>(line)], point)});
        }
    }
    return all;
}

QString LineChart::describe_point(const QString& name, QPointF point) const {
    return tr("%1: %2\n%3: %4")
        .arg(x_title_, locale().toString(point.x(), 'f', 0), name,
             locale().toString(point.y(), std::abs(point.y()) < 0.1 ? 'g' : 'f', 3));
}

} // namespace verbena

#include "charts/bar_chart.h"

#include "style/colors.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QGuiApplication>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <utility>

namespace verbena {
namespace {

/// What is left of the chart's width beside the value axis and the legend.
constexpr double plot_share = 0.75;
/// The share of a group's width that its bars fill.
constexpr double bar_share = 0.8;
/// Keeps room above the tallest bar for its value.
constexpr double headroom = 1.1;

double tallest(const Bars& bars) {
    double value = 1;
    for (const BarRow& row : bars.rows) {
        for (const Bar& bar : row.bars) {
            value = std::max(value, bar.value);
        }
    }
    return value;
}

} // namespace

BarChart::BarChart(QWidget* parent)
    : ChartView(Qt::AlignRight, parent),
      series_(new QBarSeries(this)),
      group_axis_(new QBarCategoryAxis(this)),
      value_axis_(new QValueAxis(this)) {
    add_axis(group_axis_, Qt::AlignBottom);
    add_axis(value_axis_, Qt::AlignLeft);
    add_series(series_);
    group_axis_->setTruncateLabels(false);
    value_axis_->setLabelFormat(shortest_label_format);
    series_->setBarWidth(bar_share);
    series_->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
}

void BarChart::set_bars(Bars bars) {
    bars_ = std::move(bars);
    series_->clear();
    for (std::size_t row = 0; row < bars_.rows.size(); ++row) {
        add_row(row);
    }

    QStringList labels = bars_.groups;
    std::ranges::transform(labels, labels.begin(), as_label);
    group_axis_->setCategories(labels);
    group_axis_->setTitleText(as_label(bars_.group_title));
    value_axis_->setTitleText(as_label(bars_.value_title));
    value_axis_->setRange(0, bars_.rows.empty() ? 100 : tallest(bars_) * headroom);
    value_axis_->setTickCount(6);
    value_axis_->applyNiceNumbers();
    color_series();
    fit_labels();
}

void BarChart::add_row(std::size_t row) {
    auto* set = new QBarSet(as_label(bars_.rows[row].name), series_);
    for (const Bar& bar : bars_.rows[row].bars) {
        // The label on a bar is its value, for which one decimal is enough.
        set->append(std::round(bar.value * 10) / 10);
    }
    connect(set, &QBarSet::hovered, this, [this, row](bool is_over, int group) {
        show_tooltip(is_over ? bars_.rows.at(row).bars.at(static_cast<std::size_t>(group)).tooltip : QString());
        viewport()->setCursor(is_over ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    // Queued, since a listener may replace the bar that is still handling the click.
    connect(
        set, &QBarSet::clicked, this,
        [this, row](int group) { Q_EMIT bar_clicked(row, static_cast<std::size_t>(group)); }, Qt::QueuedConnection);
    series_->append(set);
}

void BarChart::color_series() {
    auto row = bars_.rows.begin();
    for (QBarSet* set : series_->barSets()) {
        set->setColor(series_color(row->color));
        set->setBorderColor(QGuiApplication::palette().color(QPalette::Base));
        set->setLabelColor(QGuiApplication::palette().color(QPalette::Text));
        set->setLabelFont(font());
        ++row;
    }
}

std::vector<ChartView::Mark> BarChart::marks() const {
    std::vector<Mark> tops;
    const auto rows = static_cast<double>(bars_.rows.size());
    for (std::size_t group = 0; std::cmp_less(group, bars_.groups.size()); ++group) {
        for (std::size_t row = 0; row < bars_.rows.size(); ++row) {
            const Bar& bar = bars_.rows[row].bars.at(group);
            const double shift = bar_share * (((static_cast<double>(row) + 0.5) / rows) - 0.5);
            tops.push_back({.value = {static_cast<double>(group) + shift, bar.value}, .description = bar.tooltip});
        }
    }
    return tops;
}

void BarChart::open_mark(std::size_t mark) {
    Q_EMIT bar_clicked(mark % bars_.rows.size(), mark / bars_.rows.size());
}

void BarChart::resizeEvent(QResizeEvent* event) {
    ChartView::resizeEvent(event);
    fit_labels();
}

void BarChart::fit_labels() {
    if (bars_.groups.isEmpty() || bars_.rows.empty()) {
        return;
    }
    const auto width_of = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const double group_width = width() * plot_share / static_cast<double>(bars_.groups.size());
    const double bar_width = group_width * bar_share / static_cast<double>(bars_.rows.size());
    const bool names_fit = width_of(std::ranges::max(bars_.groups, {}, width_of)) < group_width;

    group_axis_->setLabelsAngle(names_fit ? 0 : -90);
    series_->setLabelsVisible(width_of(QStringLiteral("88.8")) < bar_width);
}

} // namespace verbena

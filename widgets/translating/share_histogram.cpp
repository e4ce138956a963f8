#include "translating/share_histogram.h"

#include "controls/wording.h"
#include "style/colors.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace verbena {

ShareHistogram::ShareHistogram(QString title, double highest, QWidget* parent)
    : Plot(parent),
      title_(std::move(title)),
      highest_(highest),
      counts_(static_cast<std::size_t>(std::lround(highest / bar_width))) {
    setMinimumHeight(150);
}

void ShareHistogram::set_shares(std::span<const double> shares) {
    std::ranges::fill(counts_, 0);
    for (const double share : shares) {
        ++counts_[bar_of(share)];
    }
    marks_changed();
}

void ShareHistogram::set_threshold(double threshold) {
    threshold_ = threshold;
    update();
}

std::size_t ShareHistogram::bar_of(double share) const {
    // Or 0.35 / 0.05 would fall into the bar below.
    constexpr double rounding = 1e-7;
    return std::min(static_cast<std::size_t>((std::min(share, highest_) / bar_width) + rounding), counts_.size() - 1);
}

QRectF ShareHistogram::bar_area() const {
    return QRectF(rect()).adjusted(padding + left_axis_width(), padding + line_height(), -2 * padding,
                                   -padding - bottom_axis_height());
}

double ShareHistogram::x_of(double share) const {
    return bar_area().left() + (bar_area().width() * share / highest_);
}

Scale ShareHistogram::count_scale() const {
    const auto most = static_cast<double>(std::max<std::size_t>(std::ranges::max(counts_), 4));
    return {{.low = 0, .high = most}, bar_area().bottom(), bar_area().top(), 40};
}

QRectF ShareHistogram::bar_rect(std::size_t bar) const {
    // The few texts that matter must not vanish beside the many that are fine.
    constexpr double least_height = 3;
    const double start = static_cast<double>(bar) * bar_width;
    const double bottom = bar_area().bottom();
    const double top = std::min(count_scale().pixel_of(static_cast<double>(counts_[bar])),
                                counts_[bar] > 0 ? bottom - least_height : bottom);
    return {QPointF(x_of(start) + 0.5, top), QPointF(x_of(start + bar_width) - 0.5, bottom)};
}

QPointF ShareHistogram::place_of(std::size_t mark) const {
    return bar_rect(mark).center();
}

std::optional<std::size_t> ShareHistogram::mark_at(QPointF place) const {
    if (!bar_area().contains(place) || is_at_threshold(place)) {
        return std::nullopt;
    }
    const std::size_t bar = bar_of(share_at(place));
    return counts_[bar] > 0 ? std::optional(bar) : std::nullopt;
}

double ShareHistogram::share_at(QPointF place) const {
    return (place.x() - bar_area().left()) / bar_area().width() * highest_;
}

bool ShareHistogram::is_at_threshold(QPointF place) const {
    constexpr double reach = 6;
    return std::abs(place.x() - x_of(threshold_)) <= reach;
}

QString ShareHistogram::tooltip_of(std::size_t mark) const {
    const double start = static_cast<double>(mark) * bar_width;
    const QString shares = mark + 1 < counts_.size()
                               ? tr("From %1 to under %2").arg(tick_text(start), tick_text(start + bar_width))
                               : tr("%1 and more").arg(tick_text(start));
    return tr("%1. Texts: %2. Click to open their entries.").arg(shares, count_text(counts_[mark]));
}

void ShareHistogram::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    const QRectF area = bar_area();
    draw_left_axis(painter, area, count_scale(), tr("Texts"));
    draw_share_axis(painter);
    for (std::size_t bar = 0; bar < counts_.size(); ++bar) {
        const QRectF whole = bar_rect(bar);
        const double cut = std::clamp(x_of(threshold_), whole.left(), whole.right());
        const int brightness = bar == lit ? 125 : 100;
        painter.fillRect(QRectF(whole.topLeft(), QPointF(cut, whole.bottom())), warning_color().lighter(brightness));
        painter.fillRect(QRectF(QPointF(cut, whole.top()), whole.bottomRight()), series_color(0).lighter(brightness));
    }
    draw_threshold(painter);
}

void ShareHistogram::draw_share_axis(QPainter& painter) const {
    constexpr std::size_t bars_between_ticks = 5;
    const QRectF area = bar_area();
    for (std::size_t bar = 0; bar <= counts_.size(); bar += bars_between_ticks) {
        const double share = static_cast<double>(bar) * bar_width;
        draw_label(painter, {x_of(share) - 40, area.bottom() + 4, 80, line_height()}, Qt::AlignHCenter,
                   tick_text(share), text_color());
    }
    draw_bottom_title(painter, area, title_);
}

void ShareHistogram::draw_threshold(QPainter& painter) const {
    const QRectF area = bar_area();
    const double x = x_of(threshold_);
    const double top = padding / 2;
    painter.setPen(QPen(text_color(), 1.5));
    painter.drawLine(QLineF(x, top + (line_height() / 2), x, area.bottom()));
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(x, top + (line_height() / 2)), 5, 5);
    draw_label(painter, {0, top, std::max(x - 10, 0.0), line_height()}, Qt::AlignRight, tr("dropped"), warning_color());
    draw_label(painter, {x + 10, top, width() - x - 10, line_height()}, Qt::AlignLeft, tr("kept"), muted_color());
}

void ShareHistogram::mousePressEvent(QMouseEvent* event) {
    is_dragging_ = event->button() == Qt::LeftButton && is_at_threshold(event->position());
}

void ShareHistogram::mouseMoveEvent(QMouseEvent* event) {
    if (is_dragging_) {
        Q_EMIT threshold_dragged(std::clamp(share_at(event->position()), 0.0, 1.0));
        return;
    }
    Plot::mouseMoveEvent(event);
    if (!mark_at(event->position())) {
        setCursor(is_at_threshold(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    }
}

void ShareHistogram::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(is_dragging_, false)) {
        Plot::mouseReleaseEvent(event);
    }
}

} // namespace verbena

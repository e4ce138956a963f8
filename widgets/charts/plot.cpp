#include "charts/plot.h"

#include "charts/chart_export.h"
#include "charts/mark_keys.h"
#include "controls/headings.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/focus.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace verbena {
namespace {

constexpr double pointer_reach = 12;

QPen grid_pen(QColor ink) {
    ink.setAlphaF(0.12F);
    return {ink, 1};
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(260);
}

void Plot::save_picture(const std::filesystem::path& file) const {
    const auto paint = [this](QPainter& painter, const QRect& room) {
        const double zoom = static_cast<double>(room.width()) / width();
        painter.scale(zoom, zoom);
        painter.setFont(font());
        draw(painter, std::nullopt);
    };
    save_drawing({.size = size(), .paint = paint}, file);
}

void Plot::export_picture() {
    export_chart(*this);
}

std::optional<std::size_t> Plot::mark_at(QPointF place) const {
    std::optional<std::size_t> nearest;
    double least = pointer_reach;
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        if (const double distance = QLineF(place, place_of(mark)).length(); distance < least) {
            least = distance;
            nearest = mark;
        }
    }
    return nearest;
}

void Plot::marks_changed() {
    lit_.reset();
    update();
}

double Plot::line_height() const {
    return fontMetrics().height();
}

double Plot::width_of(const QString& text) const {
    return fontMetrics().horizontalAdvance(text) + 2;
}

double Plot::bottom_axis_height() const {
    return 2 * line_height() + 6;
}

double Plot::left_axis_width() const {
    return line_height() + width_of("88.8") + 12;
}

void Plot::draw_bottom_axis(QPainter& painter, const QRectF& area, const Scale& scale, const QString& title) const {
    for (const double tick : scale.ticks()) {
        const double x = scale.pixel_of(tick);
        painter.setPen(grid_pen(text_color()));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    draw_ticks_across(painter, scale, area.bottom() + 4);
    draw_bottom_title(painter, area, title);
}

void Plot::draw_ticks_across(QPainter& painter, const Scale& scale, double top) const {
    for (const double tick : scale.ticks()) {
        draw_label(painter, {scale.pixel_of(tick) - 40, top, 80, line_height()}, Qt::AlignHCenter, tick_text(tick),
                   text_color());
    }
}

void Plot::draw_bottom_title(QPainter& painter, const QRectF& area, const QString& title) const {
    const double reach = std::min(area.center().x(), width() - area.center().x()) - 4;
    draw_label(painter, {area.center().x() - reach, area.bottom() + line_height() + 6, 2 * reach, line_height()},
               Qt::AlignHCenter, title, muted_color());
}

void Plot::draw_left_axis(QPainter& painter, const QRectF& area, const Scale& scale, const QString& title) const {
    for (const double tick : scale.ticks()) {
        const double y = scale.pixel_of(tick);
        painter.setPen(grid_pen(text_color()));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        draw_label(painter, {0, y - line_height() / 2, area.left() - 6, line_height()}, Qt::AlignRight, tick_text(tick),
                   text_color());
    }
    painter.save();
    painter.translate(area.left() - left_axis_width(), area.bottom());
    painter.rotate(-90);
    draw_label(painter, {0, 0, area.height(), line_height()}, Qt::AlignHCenter, title, muted_color());
    painter.restore();
}

void Plot::draw_label(QPainter& painter, const QRectF& room, Qt::Alignment side, const QString& text,
                      const QColor& color) const {
    painter.setPen(color);
    painter.drawText(room, static_cast<int>((side | Qt::AlignVCenter).toInt()) | Qt::TextSingleLine | Qt::TextDontClip,
                     fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
}

void Plot::draw_error_bar(QPainter& painter, const QLineF& interval, const QColor& color) {
    if (interval.isNull()) {
        return;
    }
    const QLineF normal = interval.normalVector().unitVector();
    const QPointF cap = QPointF(normal.dx(), normal.dy()) * 3.5;
    painter.setPen(QPen(color, 1.25));
    painter.drawLine(interval);
    painter.drawLine(interval.p1() - cap, interval.p1() + cap);
    painter.drawLine(interval.p2() - cap, interval.p2() + cap);
}

QColor Plot::text_color() const {
    return palette().color(QPalette::Text);
}

bool Plot::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (const auto mark = help != nullptr ? mark_at(help->pos()) : std::nullopt) {
        QToolTip::showText(help->globalPos(), plain_tooltip(tooltip_of(*mark)), this);
        return true;
    }
    return QWidget::event(event);
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, lit_);
    if (hasFocus()) {
        draw_focus_frame(painter, rect());
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    light(mark_at(event->position()));
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto mark = mark_at(event->position()); mark && event->button() == Qt::LeftButton) {
        Q_EMIT mark_opened(*mark);
    }
}

void Plot::leaveEvent(QEvent* /*event*/) {
    light(std::nullopt);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<std::size_t> mark = mark_after_key(*event, lit_, mark_count())) {
        light(mark);
        Q_EMIT walked_to(place_of(*mark).toPoint());
        describe_mark(*this, place_of(*mark).toPoint(), tooltip_of(*mark));
    } else if (lit_ && opens_mark(*event)) {
        Q_EMIT mark_opened(*lit_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Plot::contextMenuEvent(QContextMenuEvent* event) {
    offer_chart_export(*this, event->globalPos());
}

void Plot::light(std::optional<std::size_t> mark) {
    if (mark != lit_) {
        lit_ = mark;
        setCursor(mark ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setAccessibleDescription(mark ? tooltip_of(*mark) : QString());
        QToolTip::hideText();
        update();
    }
}

QWidget* framed(Plot* plot) {
    auto* area = new QScrollArea;
    area->setWidget(plot);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(plot->minimumWidth());
    // The card's background and round corners show through.
    area->viewport()->setAutoFillBackground(false);
    plot->setAutoFillBackground(false);
    QObject::connect(plot, &Plot::walked_to, area, [area](QPoint place) { area->ensureVisible(place.x(), place.y()); });
    return in_card(area);
}

} // namespace verbena

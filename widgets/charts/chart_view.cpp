#include "charts/chart_view.h"

#include "charts/chart_export.h"
#include "charts/mark_keys.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/theme.h"

#include <QAbstractAxis>
#include <QContextMenuEvent>
#include <QGraphicsLayout>
#include <QGuiApplication>
#include <QToolTip>

namespace verbena {

ChartView::ChartView(Qt::Alignment legend_side, QWidget* parent) : QChartView(new QChart, parent) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::StyledPanel);
    setMinimumHeight(160);
    // Or the chart would paint over the frame's round corners.
    setViewportMargins(3, 3, 3, 3);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({4, 4, 4, 0});
    chart()->setLocalizeNumbers(true);
    chart()->setBackgroundRoundness(0);
    chart()->setBackgroundPen(Qt::NoPen);
    chart()->legend()->setAlignment(legend_side);
    chart()->legend()->setFont(font());
    on_theme_change(this, [this] {
        color_frame();
        color_series();
    });
}

void ChartView::add_axis(QAbstractAxis* axis, Qt::Alignment side) {
    chart()->addAxis(axis, side);
    axis->setLabelsFont(font());
    axis->setTitleFont(font());
    axis->setGridLineVisible(side == Qt::AlignLeft);
    axis->setLineVisible(side == Qt::AlignBottom);
    color_frame();
}

void ChartView::add_series(QAbstractSeries* series) {
    chart()->addSeries(series);
    for (QAbstractAxis* axis : chart()->axes()) {
        series->attachAxis(axis);
    }
}

void ChartView::show_tooltip(const QString& text) {
    if (text.isEmpty()) {
        QToolTip::hideText();
    } else {
        QToolTip::showText(QCursor::pos(), plain_tooltip(text), this);
    }
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    // Qt Charts takes the view's size, which includes the frame and the margins.
    chart()->resize(viewport()->size());
    setSceneRect(chart()->geometry());
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*room*/) {
    if (const std::vector<Mark> all = lit_ ? marks() : std::vector<Mark>(); lit_ && *lit_ < all.size()) {
        painter->setPen(QPen(accent_color(), 1.5));
        painter->drawEllipse(chart()->mapToPosition(all[*lit_].value), 7, 7);
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const std::vector<Mark> all = marks();
    if (const std::optional<std::size_t> mark = mark_after_key(*event, lit_, all.size())) {
        lit_ = mark;
        viewport()->update();
        describe_mark(*this, mapFromScene(chart()->mapToPosition(all[*mark].value)), all[*mark].description);
    } else if (lit_ && *lit_ < all.size() && opens_mark(*event)) {
        open_mark(*lit_);
    } else {
        QChartView::keyPressEvent(event);
    }
}

void ChartView::focusOutEvent(QFocusEvent* event) {
    lit_.reset();
    viewport()->update();
    QChartView::focusOutEvent(event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    offer_chart_export(*this, event->globalPos());
}

void ChartView::color_frame() {
    const QPalette theme = QGuiApplication::palette();
    const QColor text = theme.color(QPalette::Text);
    QColor grid = text;
    grid.setAlphaF(0.12F);

    setBackgroundBrush(theme.base());
    chart()->setBackgroundBrush(theme.base());
    chart()->legend()->setLabelColor(text);
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(text);
        axis->setTitleBrush(muted_color());
        axis->setLinePenColor(muted_color());
        axis->setGridLineColor(grid);
    }
}

void ChartView::export_picture() {
    export_chart(*this);
}

void ChartView::save_picture(const std::filesystem::path& file) {
    const auto paint = [this](QPainter& painter, const QRect& room) { render(&painter, room, viewport()->rect()); };
    save_drawing({.size = viewport()->size(), .paint = paint}, file);
}

} // namespace verbena

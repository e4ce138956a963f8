#include "graph/part_badge.h"

#include "controls/wording.h"
#include "style/colors.h"
#include "style/contrast.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace verbena {

QSizeF part_badge_size(std::size_t part, const QFont& font) {
    const QFontMetricsF metrics(font);
    return {std::max(metrics.horizontalAdvance(count_text(part + 1)) + 8, metrics.height()), metrics.height()};
}

void draw_part_badge(QPainter& painter, const QPointF& top_left, std::size_t part, const QFont& font) {
    const QRectF badge(top_left, part_badge_size(part, font));
    QFont bold = font;
    bold.setBold(true);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(legible(series_color(part)));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setFont(bold);
    painter.setPen(QGuiApplication::palette().color(QPalette::Base));
    painter.drawText(badge, Qt::AlignCenter, count_text(part + 1));
    painter.restore();
}

} // namespace verbena

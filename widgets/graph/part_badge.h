// A part's number on its colour, so that colour is never the only sign of a part.
#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

namespace verbena {

QSizeF part_badge_size(std::size_t part, const QFont& font);
void draw_part_badge(QPainter& painter, const QPointF& top_left, std::size_t part, const QFont& font);

} // namespace verbena

#include "learning/inside/tiled_plot.h"

#include "style/colors.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace verbena {

void TiledPlot::retile() {
    marks_changed();
    tiles_ = lay_out();
}

std::optional<std::size_t> TiledPlot::mark_at(QPointF place) const {
    const auto found = std::ranges::find_if(tiles_, [place](const QRectF& tile) { return tile.contains(place); });
    return found != tiles_.end() ? std::optional(static_cast<std::size_t>(found - tiles_.begin())) : std::nullopt;
}

bool TiledPlot::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        tiles_ = lay_out();
    }
    return Plot::event(event);
}

QColor TiledPlot::heat_color(double share) const {
    const QColor paper = palette().color(QPalette::Base);
    const QColor ink = accent_color();
    const float strength = 0.03F + (is_dark_theme() ? 0.42F : 0.5F) * static_cast<float>(std::clamp(share, 0.0, 1.0));
    const auto mix = [strength](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(mix(paper.redF(), ink.redF()), mix(paper.greenF(), ink.greenF()),
                            mix(paper.blueF(), ink.blueF()));
}

QFont TiledPlot::bold_font() const {
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    return bold;
}

double TiledPlot::bold_width_of(const QString& text) const {
    return QFontMetrics(bold_font()).horizontalAdvance(text) + 2;
}

void TiledPlot::draw_bold_label(QPainter& painter, const QRectF& room, const QString& text, const QColor& color) const {
    painter.setFont(bold_font());
    draw_label(painter, room, Qt::AlignHCenter, text, color);
    painter.setFont(font());
}

void TiledPlot::draw_halo(QPainter& painter, std::optional<std::size_t> lit) const {
    if (lit) {
        painter.setPen(QPen(text_color(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(tiles_.at(*lit).adjusted(-1.5, -1.5, 1.5, 1.5), corner_radius + 1, corner_radius + 1);
    }
}

} // namespace verbena

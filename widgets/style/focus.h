// The frame that shows where the keys go.
#pragma once

#include <QProxyStyle>

namespace verbena {

/// Just inside `room`. For whatever paints itself.
void draw_focus_frame(QPainter& painter, const QRectF& room);

/// Fusion, whose own frame is too faint, with that frame around the current cell, tab, box or slider.
class FocusStyle : public QProxyStyle {
public:
    FocusStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace verbena

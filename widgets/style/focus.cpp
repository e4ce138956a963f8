#include "style/focus.h"

#include "style/colors.h"

#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace verbena {

void draw_focus_frame(QPainter& painter, const QRectF& room) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(accent_color());
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void FocusStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_Slider && option->state.testFlag(State_HasFocus)) {
        drawPrimitive(PE_FrameFocusRect, option, painter, widget);
    }
}

void FocusStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    if (element != PE_FrameFocusRect) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    } else if (option->state.testFlag(State_KeyboardFocusChange)) {
        // A tab's own frame would cut through its title.
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        draw_focus_frame(*painter,
                         tabs != nullptr ? tabs->tabRect(tabs->currentIndex()).adjusted(2, 1, -2, -4) : option->rect);
    }
}

} // namespace verbena

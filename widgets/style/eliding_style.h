// A choice that is too long for its box ends in an ellipsis, and not in half a letter.
#pragma once

#include "style/focus.h"

#include <QComboBox>
#include <QPainter>

namespace verbena {

class ElidingStyle : public FocusStyle {
public:
    void drawItemText(QPainter* painter, const QRect& room, int flags, const QPalette& palette, bool is_enabled,
                      const QString& text, QPalette::ColorRole role) const override {
        QString shown = text;
        if (dynamic_cast<const QComboBox*>(painter->device()) != nullptr) {
            // Beside an icon, `room` reaches beyond what is painted.
            const QRect painted = painter->hasClipping() ? room & painter->clipRegion().boundingRect() : room;
            shown = painter->fontMetrics().elidedText(text, Qt::ElideRight, painted.width());
        }
        FocusStyle::drawItemText(painter, room, flags, palette, is_enabled, shown, role);
    }
};

} // namespace verbena

// The text that a widget really paints, whichever way it does so.
#pragma once

#include <QColor>
#include <QRegion>
#include <QWidget>

#include <vector>

namespace verbena {

/// Letters of one font, colour and direction.
struct PaintedRun {
    QString text;
    QColor ink;
    /// In the widget.
    QRect box;
    /// The part of that which is not cut off.
    QRegion shown;
};

/// Without its children's.
std::vector<PaintedRun> text_painted_by(QWidget& widget);

} // namespace verbena

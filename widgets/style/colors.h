// The colours that carry meaning. They are the same on every page, safe for colour-blind eyes, and follow the theme.
#pragma once

#include <QColor>

namespace verbena {

bool is_dark_theme();

/// The colour of the part or system at `index`. After eight, they repeat.
QColor series_color(std::size_t index);

/// `color` faint enough to lie behind text.
QColor tint(const QColor& color);

QColor accent_color();
QColor border_color();
QColor muted_color();
QColor warning_color();
QColor error_color();

} // namespace verbena

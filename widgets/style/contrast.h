// Colours that can be read, by the measure of the Web Content Accessibility Guidelines, and marks that need none.
#pragma once

#include <QColor>
#include <QTextCharFormat>

namespace verbena {

/// What level AA asks of text, and of the lines and shapes that carry meaning.
inline constexpr double least_text_contrast = 4.5;
inline constexpr double least_shape_contrast = 3;

/// From 1, for equal colours, to 21, for black and white.
double contrast_between(const QColor& one, const QColor& other);

/// `color`, made as much darker or lighter as text needs on any of the theme's backgrounds.
QColor legible(const QColor& color);

/// Words on `background`, and underlined with dots for those who cannot see it.
QTextCharFormat highlighted(const QColor& background);

} // namespace verbena

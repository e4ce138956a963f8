#include "style/contrast.h"

#include "style/colors.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

double luminance_of(const QColor& color) {
    const auto linear = [](double share) {
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) + (0.0722 * linear(color.blueF()));
}

} // namespace

double contrast_between(const QColor& one, const QColor& other) {
    const auto [darker, lighter] = std::minmax({luminance_of(one), luminance_of(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

QColor legible(const QColor& color) {
    // No background is nearer to the text than that of a selection.
    const QColor background = QGuiApplication::palette().color(QPalette::Highlight);
    const int step = is_dark_theme() ? 2 : -2;
    QColor ink = color;
    for (int lightness = color.lightness();
         lightness >= 0 && lightness <= 255 && contrast_between(ink, background) < least_text_contrast;
         lightness += step) {
        ink = QColor::fromHsl(color.hslHue(), color.hslSaturation(), lightness).rgb();
    }
    return ink;
}

QTextCharFormat highlighted(const QColor& background) {
    QTextCharFormat format;
    format.setBackground(background);
    format.setUnderlineStyle(QTextCharFormat::DotLine);
    format.setUnderlineColor(muted_color());
    return format;
}

} // namespace verbena

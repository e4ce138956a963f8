#include "style/colors.h"

#include "base/palette.h"

#include <QGuiApplication>
#include <QPalette>

namespace verbena {
namespace {

QColor for_theme(Shades shades) {
    return QColor::fromRgb(is_dark_theme() ? shades.dark : shades.light);
}

} // namespace

bool is_dark_theme() {
    return QGuiApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
}

QColor series_color(std::size_t index) {
    return for_theme(series_shades.at(index % series_shades.size()));
}

QColor tint(const QColor& color) {
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    const float share = is_dark_theme() ? 0.24F : 0.14F;
    const auto mix = [share](float ink, float paper) { return ink * share + paper * (1 - share); };
    return QColor::fromRgbF(mix(color.redF(), base.redF()), mix(color.greenF(), base.greenF()),
                            mix(color.blueF(), base.blueF()));
}

QColor accent_color() {
    return for_theme({.light = 0x6547c2, .dark = 0xb8a5f8});
}

QColor border_color() {
    return for_theme({.light = 0xd9dae1, .dark = 0x3c3e47});
}

QColor muted_color() {
    return for_theme({.light = 0x5b606c, .dark = 0xadb2be});
}

QColor warning_color() {
    return for_theme({.light = 0x855400, .dark = 0xf0b84d});
}

QColor error_color() {
    return for_theme({.light = 0xb41f27, .dark = 0xff9696});
}

} // namespace verbena

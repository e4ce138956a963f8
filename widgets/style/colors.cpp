#include "style/colors.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace verbena {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

QColor for_theme(Shades shades) {
    return QColor::fromRgb(is_dark_theme() ? shades.dark : shades.light);
}

} // namespace

bool is_dark_theme() {
    return QGuiApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
}

QColor series_color(std::size_t index) {
    // Okabe and Ito's hues, each made darker or lighter until it stands out from the theme's background.
    static constexpr std::array<Shades, 8> series{{
        {.light = 0x0072b2, .dark = 0x4ea6e6},
        {.light = 0xcf8600, .dark = 0xf0b040},
        {.light = 0x009068, .dark = 0x3cc49c},
        {.light = 0xc0649a, .dark = 0xe096c0},
        {.light = 0xc85000, .dark = 0xf5854a},
        {.light = 0x3a9fd6, .dark = 0xa0d8f8},
        {.light = 0x8f8400, .dark = 0xe6dc5a},
        {.light = 0x555b66, .dark = 0xb4bac4},
    }};
    return for_theme(series.at(index % series.size()));
}

QColor tint(const QColor& color) {
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    const float share = is_dark_theme() ? 0.24F : 0.14F;
    const auto mix = [share](float ink, float paper) { return ink * share + paper * (1 - share); };
    return QColor::fromRgbF(mix(color.redF(), base.redF()), mix(color.greenF(), base.greenF()),
                            mix(color.blueF(), base.blueF()));
}

QColor accent_color() {
    return for_theme({.light = 0x6547c2, .dark = 0xab96f5});
}

QColor border_color() {
    return for_theme({.light = 0xd9dae1, .dark = 0x3c3e47});
}

QColor muted_color() {
    return for_theme({.light = 0x656a76, .dark = 0x9ea3af});
}

QColor warning_color() {
    return for_theme({.light = 0x9a6200, .dark = 0xf0b84d});
}

QColor error_color() {
    return for_theme({.light = 0xc4262e, .dark = 0xff8080});
}

} // namespace verbena

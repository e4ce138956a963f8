// The look of the whole application: Fusion, with a light or a dark palette and a style sheet.
//
// Widgets choose a look by dynamic properties: `primary` on the button that is a page's next step, and `card` on a
// frame that groups things on the page's background.
#pragma once

#include "base/enum_names.h"

#include <QObject>

#include <array>
#include <cstdint>
#include <functional>

class QWidget;

namespace verbena {

enum class Theme : std::uint8_t { system, light, dark };
template <>
inline constexpr std::array enum_names<Theme>{"system", "light", "dark"};

/// Qt tells a widget of each of the several steps of a change; this speaks once, after the last.
class ThemeListener : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

Q_SIGNALS:
    void changed();
};

void apply_theme(Theme theme);

/// Gives the theme's style sheet to a window that has no parent, and so to all that comes to lie in it. The application
/// itself has none: Qt would match its rules anew against each widget whenever an ancestor is put into a layout.
void dress_window(QWidget& window);

/// Calls `restyle` after each change of theme, for as long as `receiver` lives. For widgets that keep colours.
void on_theme_change(QObject* receiver, std::function<void()> restyle);

} // namespace verbena

#include "style/theme.h"

#include "style/colors.h"
#include "style/eliding_style.h"
#include "style/icons.h"
#include "style/style_sheet.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QWidget>

namespace verbena {
namespace {

constexpr auto dressed_property = "dressed";

/// A dialog's buttons choose their icons when they are made, which is before a window's style sheet reaches them.
class BaseStyle : public ElidingStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : ElidingStyle::styleHint(hint, option, widget, details);
    }
};

ThemeListener* theme_listener() {
    auto* listener = qApp->findChild<ThemeListener*>(QString(), Qt::FindDirectChildrenOnly);
    return listener != nullptr ? listener : new ThemeListener(qApp);
}

bool desktop_is_dark() {
    // A palette with nothing set gives way to the desktop's.
    QApplication::setPalette(QPalette());
    return is_dark_theme();
}

QPalette theme_palette(bool is_dark) {
    const auto pick = [is_dark](QRgb light, QRgb dark) { return QColor::fromRgb(is_dark ? dark : light); };
    const QColor text = pick(0x1f2128, 0xe6e7eb);
    const QColor base = pick(0xffffff, 0x1b1c21);

    QPalette palette(pick(0xffffff, 0x30323a), pick(0xf6f6f9, 0x232429));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0xa3a6b0, 0x6b6f7a));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, pick(0xf9f9fb, 0x202127));
    palette.setColor(QPalette::PlaceholderText, pick(0x6b707b, 0x8f94a0));
    palette.setColor(QPalette::Highlight, pick(0xe2dbf8, 0x433a6b));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, pick(0x6547c2, 0xab96f5));
    palette.setColor(QPalette::Mid, pick(0xd9dae1, 0x3c3e47));
    return palette;
}

} // namespace

void apply_theme(Theme theme) {
    QApplication::setWindowIcon(application_icon());
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* window) { return !window->property(dressed_property).toBool(); });
    for (QWidget* window : windows) {
        window->setStyleSheet({});
    }
    QApplication::setStyle(new BaseStyle);
    QApplication::setPalette(theme_palette(theme == Theme::system ? desktop_is_dark() : theme == Theme::dark));
    for (QWidget* window : windows) {
        dress_window(*window);
    }
    Q_EMIT theme_listener()->changed();
}

void dress_window(QWidget& window) {
    window.setProperty(dressed_property, true);
    window.setStyleSheet(style_sheet());
}

void on_theme_change(QObject* receiver, std::function<void()> restyle) {
    QObject::connect(theme_listener(), &ThemeListener::changed, receiver, std::move(restyle));
}

} // namespace verbena

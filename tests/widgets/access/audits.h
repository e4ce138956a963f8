// What the window owes to people who use it without a pointer, with a screen reader, or with poor sight of colours.
// Each audit looks at what one window shows now, and gives a line for each fault.
#pragma once

#include <QWidget>

namespace verbena {

/// Controls without an accessible name, and cells that are only an icon.
QStringList naming_faults(const QWidget& window);

/// Traps, controls that Tab never reaches, stops out of reading order, and a focus that cannot be seen.
QStringList keyboard_faults(QWidget& window);

/// Text and the edges of fields that are painted with less contrast than WCAG's level AA asks.
QStringList contrast_faults(QWidget& window);

/// Words and cells that differ from their neighbours in nothing but colour.
QStringList colour_faults(const QWidget& window);

/// What is shown in `window` itself, and not in its dialogs.
QWidgetList shown_widgets(const QWidget& window);

/// Whether users work it, and it is no inner part of one of Qt's own controls.
bool is_control(const QWidget& widget);

/// Such as `QLineEdit search in page.corpus`.
QString describe_widget(const QWidget& widget);

} // namespace verbena

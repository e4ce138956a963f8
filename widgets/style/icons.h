// The one set of icons.
#pragma once

#include <QIcon>

namespace verbena {

/// The line drawing `resources/icons/NAME.svg`, painted in the theme's text colour at any resolution.
QIcon themed_icon(const QString& name);

/// The same drawing in a colour that carries meaning.
QIcon colored_icon(const QString& name, const QColor& color);

QIcon application_icon();

} // namespace verbena

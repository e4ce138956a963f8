#pragma once

#include <QIcon>

namespace verbena {

/// The line drawing `resources/icons/NAME.svg`, painted in the theme's text colour at any resolution.
QIcon themed_icon(const QString& name);

} // namespace verbena

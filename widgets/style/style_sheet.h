// The flat, rounded look of the controls.
#pragma once

#include <QString>

namespace verbena {

/// The application's style sheet, in the colours of the present palette.
QString style_sheet();

} // namespace verbena

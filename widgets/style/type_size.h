// The size of all type in the window, which a presentation enlarges.
#pragma once

#include <QFont>

namespace verbena {

/// 1 is the desktop's own size. Apply the theme afterwards, so that everything follows.
void set_type_scale(double scale);

/// The desktop's font for code, at the window's scale.
QFont fixed_font();

} // namespace verbena

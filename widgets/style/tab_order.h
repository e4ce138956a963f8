// Tab goes the way that the window is laid out. Qt's own order is that in which widgets were made, and pages, tabs and
// rows are made when they are first needed.
#pragma once

class QWidget;

namespace verbena {

/// Gives the focus to the next stop in `window`, or the one before. False if there is none.
bool focus_next_in_layout(QWidget& window, bool is_forward);

} // namespace verbena

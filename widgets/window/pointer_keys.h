// Keys for what otherwise takes a pointer: the tooltip and the context menu of whatever has the focus.
#pragma once

class QWidget;

namespace verbena {

/// Adds the actions to `window`'s.
void add_pointer_keys(QWidget& window);

} // namespace verbena

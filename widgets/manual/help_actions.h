// The Help menu's ways into the manual.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace verbena {

/// F1 opens the link that `topic` gives, or the property `manual_topic` of a part of `window` that is in view.
void add_manual_actions(QWidget& window, std::function<QString()> topic);

} // namespace verbena

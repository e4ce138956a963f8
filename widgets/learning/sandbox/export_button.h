// One button for the several things that a view exports.
#pragma once

class QActionGroup;
class QString;
class QWidget;

namespace verbena {

/// Its menu has the group's actions.
QWidget* export_button(const QString& id, const QActionGroup& exports);

} // namespace verbena

// Menus that are made for one showing.
#pragma once

#include <QMenu>

namespace verbena {

/// Show it with `popup`, since `owner` may go with its project while the menu is open. It deletes itself.
inline QMenu* context_menu(QWidget& owner) {
    auto* menu = new QMenu(&owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace verbena

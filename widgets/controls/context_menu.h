// Menus that are made for one showing.
#pragma once

#include <QAbstractScrollArea>
#include <QMenu>

namespace verbena {

/// Show it with `popup`, since `owner` may go with its project while the menu is open. It deletes itself.
inline QMenu* context_menu(QWidget& owner) {
    auto* menu = new QMenu(&owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

/// In place of `Qt::ActionsContextMenu`, whose menu is on the stack and must not lose its owner.
inline void offer_actions_in_context_menu(QAbstractScrollArea& owner) {
    owner.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&owner, &QWidget::customContextMenuRequested, &owner, [&owner](QPoint place) {
        QMenu* menu = context_menu(owner);
        menu->addActions(owner.actions());
        menu->popup(owner.viewport()->mapToGlobal(place));
    });
}

} // namespace verbena

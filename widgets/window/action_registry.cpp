#include "window/action_registry.h"

#include "window/page_names.h"

#include <QMenu>
#include <QMenuBar>

#include <algorithm>

namespace verbena {

void ActionRegistry::add(QWidget& owner, std::optional<PageId> page) {
    std::erase_if(owners_, [](const Owner& known) { return known.widget.isNull(); });
    owners_.insert(std::ranges::upper_bound(owners_, page, {}, &Owner::page), {.widget = &owner, .page = page});
}

std::vector<Command> ActionRegistry::commands() {
    Q_EMIT about_to_list();
    std::vector<Command> all;
    for (const auto& [widget, page] : owners_) {
        for (QAction* action : widget.isNull() ? QList<QAction*>() : widget->actions()) {
            all.push_back({.action = action, .page = page});
        }
    }
    return all;
}

void ActionRegistry::run(const Command& command) {
    if (command.page) {
        Q_EMIT page_needed(*command.page);
    }
    if (!command.action.isNull() && command.action->isEnabled()) {
        command.action->trigger();
    }
}

void ActionRegistry::build_menus(QMenuBar& bar) {
    const auto add_menu = [&](MenuId id, const QString& name, const QString& title) {
        QMenu* menu = bar.addMenu(title);
        menu->setObjectName("menu." + name);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, id] { fill(*menu, id); });
    };
    add_menu(MenuId::file, "file", tr("&File"));
    add_menu(MenuId::edit, "edit", tr("&Edit"));
    add_menu(MenuId::view, "view", tr("&View"));
    add_menu(MenuId::run, "run", tr("&Run"));
    add_menu(MenuId::help, "help", tr("&Help"));
}

void ActionRegistry::fill(QMenu& menu, MenuId id) {
    qDeleteAll(menu.findChildren<QMenu*>(QString(), Qt::FindDirectChildrenOnly));
    menu.clear();
    std::optional<PageId> page;
    QMenu* target = &menu;
    QAction* quit = nullptr;
    for (const Command& command : commands()) {
        if (menu_of(*command.action) != id) {
            continue;
        }
        if (command.action->menuRole() == QAction::QuitRole) {
            quit = command.action;
        } else if (!command.page) {
            menu.addAction(command.action);
        } else {
            // Pages have many commands, with names that only the page tells apart.
            if (!page) {
                menu.addSeparator();
            }
            if (std::exchange(page, command.page) != command.page) {
                target = menu.addMenu(page_title(*page));
            }
            add_stand_in(*target, command);
        }
    }
    if (quit != nullptr) {
        menu.addSeparator();
        menu.addAction(quit);
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Open a project first"))->setEnabled(false);
    }
}

/// The action itself stays out of the menu, so that its keys work only on its own page.
void ActionRegistry::add_stand_in(QMenu& menu, const Command& command) {
    const QAction& action = *command.action;
    QAction* stand_in =
        menu.addAction(action.icon(), action.text() + u'\t' + action.shortcut().toString(QKeySequence::NativeText));
    stand_in->setSeparator(action.isSeparator());
    stand_in->setEnabled(action.isEnabled());
    stand_in->setCheckable(action.isCheckable());
    stand_in->setChecked(action.isChecked());
    stand_in->setIconVisibleInMenu(!action.isCheckable());
    connect(stand_in, &QAction::triggered, this, [this, command] { run(command); });
}

} // namespace verbena

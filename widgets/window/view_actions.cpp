#include "window/view_actions.h"

#include "base/version.h"
#include "controls/buttons.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "languages/interface_language.h"
#include "window/page_names.h"
#include "window/page_stack.h"
#include "window/workspace.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace verbena {
namespace {

constexpr auto theme_key = "theme";

} // namespace

Theme chosen_theme() {
    return enum_named<Theme>(window_settings().value(theme_key).toString().toStdString()).value_or(Theme::system);
}

void add_page_actions(QWidget& window, PageStack& pages, const Workspace& workspace) {
    for (const PageId page : all_pages) {
        const QString name = to_qt(name_of(page));
        QAction* action = add_action(window, {.id = "view." + name,
                                              .text = QObject::tr("Go to %1").arg(page_title(page)),
                                              .icon = name,
                                              .shortcut = QObject::tr("Ctrl+%1").arg(static_cast<int>(page) + 1),
                                              .menu = MenuId::view});
        QObject::connect(action, &QAction::triggered, &pages, [&pages, page] { pages.show_page(page); });
        if (page != PageId::start) {
            action->setEnabled(false);
            QObject::connect(&workspace, &Workspace::opened, action, [action] { action->setEnabled(true); });
            QObject::connect(&workspace, &Workspace::closing, action, [action] { action->setEnabled(false); });
        }
    }
    add_separator(window, MenuId::view);
}

void add_theme_actions(QWidget& window) {
    auto* menu = new QMenu(&window);
    add_action(window, {.id = "view.theme", .text = QObject::tr("Theme"), .menu = MenuId::view})->setMenu(menu);
    auto* choices = new QActionGroup(menu);
    const auto add_choice = [&](Theme theme, const QString& text) {
        const QString name = to_qt(name_of(theme));
        QAction* action = choices->addAction(add_action(*menu, {.id = "view.theme." + name, .text = text}));
        action->setCheckable(true);
        action->setChecked(theme == chosen_theme());
        QObject::connect(action, &QAction::triggered, menu, [theme, name] {
            window_settings().setValue(theme_key, name);
            apply_theme(theme);
        });
    };
    add_choice(Theme::system, QObject::tr("Like the desktop"));
    add_choice(Theme::light, QObject::tr("Light"));
    add_choice(Theme::dark, QObject::tr("Dark"));
}

void add_help_actions(QWidget& window) {
    const QAction* about = add_action(
        window, {.id = "help.about", .text = QObject::tr("About Verbena"), .icon = "info", .menu = MenuId::help});
    QObject::connect(about, &QAction::triggered, &window, [&window] {
        QMessageBox::about(&window, QObject::tr("About Verbena"),
                           QObject::tr("Verbena %1\n\nA workbench for turning RDF triples into text in many languages."
                                       "\n\nIt is free software under the GNU General Public License, version 3.")
                                   .arg(to_qt(version())) +
                               "\n\n" + translation_credit());
    });
}

} // namespace verbena

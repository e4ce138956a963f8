#include "languages/language_menu.h"

#include "base/platform.h"
#include "controls/buttons.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "languages/interface_language.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QProcess>

namespace verbena {

InterfaceLanguageMenu::InterfaceLanguageMenu(QWidget& window) : QMenu(&window) {
    //: Keep the English in brackets after your words, so that anyone can find the way back.
    const QString name = tr("Interface language");
    add_action(window, {.id = "view.interface", .text = name, .menu = MenuId::view})->setMenu(this);

    std::vector<InterfaceLanguage> languages = interface_languages();
    languages.insert(languages.begin(), {.name = tr("Like the desktop")});
    for (const InterfaceLanguage& language : languages) {
        const QString id = "view.interface." + (language.tag.isEmpty() ? "system" : language.tag);
        QAction* action = add_action(*this, {.id = id, .text = language.name});
        action->setData(language.tag);
        action->setStatusTip(language.credit);
        connect(action, &QAction::triggered, this, [this, tag = language.tag] { choose(tag); });
    }
    connect(add_action(*this, {.id = "view.interface.file", .text = tr("From a translator's file…")}),
            &QAction::triggered, this, &InterfaceLanguageMenu::choose_file);
    tick_choice();
}

void InterfaceLanguageMenu::choose(const QString& choice) {
    choose_interface_language(choice);
    tick_choice();
    Q_EMIT chosen();
}

void InterfaceLanguageMenu::choose_file() {
    tick_choice();
    const QString file = QFileDialog::getOpenFileName(parentWidget(), tr("Try a translation"), last_folder(),
                                                      tr("Translations released by Qt Linguist (*.qm)"));
    if (!remembered({file}).empty()) {
        choose(file);
    }
}

void InterfaceLanguageMenu::tick_choice() {
    const QString choice = chosen_interface_language();
    for (QAction* action : actions()) {
        action->setCheckable(true);
        action->setChecked(action->data().isValid() ? action->data().toString() == choice : choice.endsWith(".qm"));
    }
}

void restart_program(QWidget& window) {
    if (window.close()) {
        QProcess::startDetached(path_text(program_folder() / "verbena"));
        QCoreApplication::quit();
    }
}

} // namespace verbena

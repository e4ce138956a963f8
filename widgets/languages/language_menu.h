// The menu in which the language of the window is chosen.
#pragma once

#include <QMenu>

namespace verbena {

class InterfaceLanguageMenu : public QMenu {
    Q_OBJECT

public:
    /// Adds itself to the View menu of `window`.
    explicit InterfaceLanguageMenu(QWidget& window);

Q_SIGNALS:
    /// The choice is saved, and holds from the next start.
    void chosen();

private:
    void choose(const QString& choice);
    void choose_file();
    void tick_choice();
};

/// Closes `window` and starts the program again, unless the user wants to keep the window open.
void restart_program(QWidget& window);

} // namespace verbena

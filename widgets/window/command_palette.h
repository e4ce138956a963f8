// Finds any action by a few letters of its name.
#pragma once

#include "window/action_registry.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace verbena {

class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(ActionRegistry& registry, QWidget* parent);

    void open();

protected:
    /// The search line keeps the focus, and passes these keys on to the list.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add_command(const Command& command, const QString& group);
    void show_matches();
    void run_current();

    ActionRegistry* registry_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QLabel* nothing_;
    /// One for each row of the list.
    std::vector<Command> commands_;
};

} // namespace verbena

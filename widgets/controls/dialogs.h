// The frame of a dialog that asks for a few choices and then does one thing.
#pragma once

#include <QString>

#include <functional>

class QDialog;
class QLabel;
class QLayout;
class QPushButton;
class QWidget;

namespace verbena {

struct DialogSpec {
    QString id;
    QString title;
    /// On the button that accepts.
    QString verb;
};

/// Puts `content` above that button and Cancel, and returns the button. The dialog deletes itself once it is closed.
QPushButton* lay_out_dialog(QDialog& dialog, const DialogSpec& spec, QLayout* content);

/// For the command that does what the dialog would. Its text can be selected.
QLabel* command_label();

/// Asks before a removal that cannot be undone, and calls `remove` if the user agrees.
void confirm_removal(QWidget& parent, const QString& name, const QString& consequence,
                     const std::function<void()>& remove);

} // namespace verbena

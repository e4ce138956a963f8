// The frame of a dialog that asks for a few choices and then does one thing.
#pragma once

#include <QString>

class QDialog;
class QLayout;
class QPushButton;

namespace verbena {

struct DialogSpec {
    QString id;
    QString title;
    /// On the button that accepts.
    QString verb;
};

/// Puts `content` above that button and Cancel, and returns the button. The dialog deletes itself once it is closed.
QPushButton* lay_out_dialog(QDialog& dialog, const DialogSpec& spec, QLayout* content);

} // namespace verbena

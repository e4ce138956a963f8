// Asks which models go into a classroom pack, and where it goes.
#pragma once

#include "actions/installing/classroom_pack.h"
#include "document/document.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace verbena {

/// The export goes on in the status bar after the dialog has closed.
class ClassroomDialog : public QDialog {
    Q_OBJECT

public:
    ClassroomDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    ClassroomPack pack() const;
    void list_runs();
    void browse();
    void show_command();

    Document* document_;
    QListWidget* runs_;
    QLineEdit* folder_;
    QLabel* command_;
    QPushButton* export_ = nullptr;
};

} // namespace verbena

// Find and replace across the corpus. It previews as one types, and makes the ticked changes as one undo step.
#pragma once

#include "document/document.h"

#include <QDialog>
#include <QPointer>

class QLabel;

namespace verbena {

class ReplaceForm;
class ReplacementModel;

class ReplaceDialog : public QDialog {
    Q_OBJECT

public:
    ReplaceDialog(Document& document, QWidget* parent);

    void done(int result) override;

private:
    QWidget* make_preview();
    void stop_preview();
    void start_preview();
    void show_count();
    void replace();

    Document* document_;
    ReplaceForm* form_;
    ReplacementModel* model_;
    QLabel* status_;
    QPushButton* replace_ = nullptr;
    QPointer<Task> preview_;
};

} // namespace verbena

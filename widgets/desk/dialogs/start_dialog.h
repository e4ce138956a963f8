// Asks which system's outputs to correct, and which English outputs they translate.
#pragma once

#include "actions/correcting/start_correcting.h"
#include "document/document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace verbena {

class StartCorrectingDialog : public QDialog {
    Q_OBJECT

public:
    StartCorrectingDialog(Document& document, QWidget* parent);

    /// Adds the texts in the background. If that fails, it stays open and says why.
    void accept() override;

Q_SIGNALS:
    void started(const verbena::DeskScope& scope);

private:
    QWidget* with_file_button(QComboBox* box);
    CorrectionStart request() const;

    Document* document_;
    QComboBox* outputs_;
    QComboBox* english_;
    std::optional<std::string> language_;
    QLineEdit* layer_;
    QLabel* failure_;
};

} // namespace verbena

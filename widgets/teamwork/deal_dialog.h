// Asks who gets what, shows the shares, and deals the batches.
#pragma once

#include "actions/teams/team_work.h"
#include "document/document.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace verbena {

class DealDialog : public QDialog {
    Q_OBJECT

public:
    DealDialog(Document& document, QWidget* parent);
    ~DealDialog() override;
    Q_DISABLE_COPY_MOVE(DealDialog)

    /// Asks for the folder first.
    void accept() override;

Q_SIGNALS:
    void dealing_requested(const verbena::DealRequest& request, const std::filesystem::path& folder,
                           verbena::BatchFormat format);

private:
    void fill_choices();
    void lay_out_form();
    void list_texts();
    DealRequest request() const;
    BatchFormat format() const;
    void follow_form();
    void preview();

    Document* document_;
    QFormLayout* form_;
    QComboBox* purpose_;
    QComboBox* language_;
    QComboBox* layer_;
    QListWidget* systems_;
    QComboBox* entries_;
    QCheckBox* again_;
    QLineEdit* people_;
    QSpinBox* size_;
    QSpinBox* overlap_;
    QSpinBox* copies_;
    QComboBox* format_;
    QPlainTextEdit* instructions_;
    QLabel* shares_;
    QLabel* command_;
    QPushButton* deal_ = nullptr;
    QTimer pause_;
    QPointer<Task> preview_;
};

} // namespace verbena

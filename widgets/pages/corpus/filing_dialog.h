// Asks for a category and a subset, and gives them to the selected entry or to all that are listed.
#pragma once

#include "document/document.h"

#include <QDialog>

class QComboBox;

namespace verbena {

class FilingDialog : public QDialog {
    Q_OBJECT

public:
    /// An entry must be selected.
    FilingDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    bool is_for_all() const;
    /// The selected entry's own values; for many entries, nothing.
    void suggest();

    Document* document_;
    QComboBox* entries_;
    QComboBox* category_;
    QComboBox* subset_;
};

} // namespace verbena

// Asks which model is to translate the terms that the dictionary lacks.
#pragma once

#include "actions/translating/fill_dictionary.h"
#include "document/document.h"

#include <QDialog>

class QCheckBox;

namespace verbena {

class ModelChooser;

class FillDialog : public QDialog {
    Q_OBJECT

public:
    FillDialog(Document& document, QWidget* parent);

    FillRequest request() const;

private:
    QString command_line() const;

    Document* document_;
    ModelChooser* model_;
    QCheckBox* again_;
};

} // namespace verbena

// Chooses the language that all pages work in.
#pragma once

#include "document/document.h"

#include <QWidget>

class QComboBox;

namespace verbena {

class LanguageChooser : public QWidget {
    Q_OBJECT

public:
    explicit LanguageChooser(QWidget* parent = nullptr);

    /// Null while no project is open.
    void set_document(Document* document);
    void open();

private:
    void list_languages();

    Document* document_ = nullptr;
    QComboBox* languages_;
};

} // namespace verbena

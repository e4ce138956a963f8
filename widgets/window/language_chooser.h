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
    /// Quick where the answer is no, unlike a new list.
    bool may_have_changed(const Difference& difference) const;

    Document* document_ = nullptr;
    QComboBox* languages_;
    /// Those that the project had texts in, when they were listed.
    std::vector<std::string> written_;
};

} // namespace verbena

// Lists the glossary of a language, and adds, changes, imports and exports its terms.
#pragma once

#include "document/document.h"
#include "glossary/glossary.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace verbena {

class TextTable;

class GlossaryDialog : public QDialog {
    Q_OBJECT

public:
    /// `names` are offered as the English of a new term, the first at once, and `translation` as what it is.
    GlossaryDialog(Document& document, const QStringList& names, const QString& translation, QWidget* parent);

    /// Stores the term. It stays open if that fails.
    void accept() override;

private:
    QWidget* make_list();
    void show_terms();
    void edit_term(std::size_t row);
    void remove_term();
    void import_terms();
    void export_terms();

    Document* document_;
    std::string language_;
    std::vector<GlossaryTerm> terms_;
    QComboBox* english_;
    QLineEdit* translation_;
    QLineEdit* note_;
    TextTable* table_;
};

} // namespace verbena

// The words that the fact check looks for in the document's language: what it has learnt, and what the user has edited.
#pragma once

#include "actions/checking/lexicon_rows.h"
#include "surveys/survey.h"

class QComboBox;
class QLineEdit;

namespace verbena {

class TextTable;

class LexiconView : public Survey {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    LexiconView(Document& document, QWidget& page);

Q_SIGNALS:
    /// One of its actions was chosen from a menu.
    void wants_to_be_seen();

private:
    QAction* add_command(QWidget& page, const QString& id, const QString& text, const QString& icon,
                         void (LexiconView::*answer)()) const;
    QLayout* make_tools(QWidget& page);
    QLayout* make_form(QWidget& page);
    void compute() override;
    void show_rows(std::vector<LexiconRow> rows);
    void copy_to_form(std::size_t row);

    bool store(const std::function<LexiconEdits()>& edits);
    void add();
    void remove();
    void reset();
    void ask_for_import();
    void ask_for_export();

    QLineEdit* search_;
    TextTable* table_;
    QComboBox* kind_;
    QLineEdit* term_;
    QLineEdit* words_;
    std::shared_ptr<const std::vector<LexiconRow>> rows_;
};

} // namespace verbena

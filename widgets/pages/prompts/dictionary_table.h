// The dictionary's table, which is typed into and pasted into as a spreadsheet is.
#pragma once

#include "controls/table_view.h"
#include "pages/prompts/dictionary_model.h"

namespace verbena {

class DictionaryTable : public TableView {
    Q_OBJECT

public:
    DictionaryTable(Document& document, DictionaryModel& model, DictionaryFilter& filter);

    /// Puts the clipboard's lines into the rows from the current one down.
    void paste_column();

Q_SIGNALS:
    void paste_requested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    std::vector<TermTranslation> selected_translations() const;
    void accept_selected();
    void clear_selected();
    void open_entries(const QModelIndex& cell) const;

    Document* document_;
    DictionaryModel* model_;
    DictionaryFilter* filter_;
};

} // namespace verbena

// A table whose cells are typed into, with the corpus's own names as completions.
#pragma once

#include "controls/table_view.h"
#include "document/document.h"
#include "editing/known_names.h"

namespace verbena {

class CellTable : public TableView {
    Q_OBJECT

protected:
    CellTable(Document& document, QWidget* parent);

    Document& document() const { return *document_; }
    void complete_column(int column, NameKind kind);
    void start_editing(const QModelIndex& cell);

private:
    Document* document_;
};

} // namespace verbena

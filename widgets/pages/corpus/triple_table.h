// The table in which triples are edited. Its `actions()` add, remove and move them.
#pragma once

#include "controls/table_view.h"
#include "document/document.h"

namespace verbena {

class TripleModel;

class TripleTable : public TableView {
    Q_OBJECT

public:
    explicit TripleTable(Document& document, QWidget* parent = nullptr);

    /// Tall enough for the entry's triples, up to the seven of WebNLG's largest.
    QSize sizeHint() const override;

private:
    void finish_editing();
    void add_triple();
    void remove_triple();
    void move_triple(int step);
    void enable_actions();

    Document* document_;
    TripleModel* model_;
    QAction* add_;
    QAction* remove_;
    QAction* move_up_;
    QAction* move_down_;
};

} // namespace verbena

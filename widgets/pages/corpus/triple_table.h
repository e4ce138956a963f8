// The table in which triples are edited. Its `actions()` add, remove, move and paste them.
#pragma once

#include "pages/corpus/cell_table.h"

namespace verbena {

class TripleModel;

class TripleTable : public CellTable {
    Q_OBJECT

public:
    explicit TripleTable(Document& document, QWidget* parent = nullptr);

    /// Tall enough for the entry's triples, up to the seven of WebNLG's largest.
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add_triple();
    void remove_triple();
    void move_triple(int step);
    void paste();
    void select_rows(int first_row, int count);
    void enable_actions();

    TripleModel* model_;
    QAction* add_;
    QAction* remove_;
    QAction* move_up_;
    QAction* move_down_;
    QAction* paste_;
    /// The one last visited, which outlasts a reset of the model.
    int column_ = 0;
};

} // namespace verbena

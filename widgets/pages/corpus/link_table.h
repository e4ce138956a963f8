// The selected entry's links, which give its names in other languages. Its `actions()` add and remove them.
#pragma once

#include "pages/corpus/cell_table.h"

namespace verbena {

class LinkModel;

class LinkTable : public CellTable {
    Q_OBJECT

public:
    explicit LinkTable(Document& document, QWidget* parent = nullptr);

private:
    void add_row();
    void remove_row();
    void enable_actions();

    LinkModel* model_;
    QAction* add_;
    QAction* remove_;
};

} // namespace verbena

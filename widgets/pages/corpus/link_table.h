// The selected entry's links, which give its names in other languages.
#pragma once

#include "controls/table_view.h"
#include "corpus/entry.h"

class QStandardItemModel;

namespace verbena {

class LinkTable : public TableView {
    Q_OBJECT

public:
    explicit LinkTable(QWidget* parent = nullptr);

    void show_links(const Entry& entry);

private:
    QStandardItemModel* model_;
};

} // namespace verbena

// The filter bar above the entries that pass it. Every copy shows the document's one filter and one selection.
#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;

namespace verbena {

class EntryListModel;
class TableView;

class EntryList : public QWidget {
    Q_OBJECT

public:
    explicit EntryList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 400}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_selection();
    void show_count();

    Document* document_;
    EntryListModel* model_;
    TableView* table_;
    QLabel* count_;
};

} // namespace verbena

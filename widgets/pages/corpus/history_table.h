// Who changed the selected entry, when and how. Its `actions()` bring an earlier version back.
#pragma once

#include "controls/table_view.h"
#include "document/document.h"

class QStandardItemModel;

namespace verbena {

class HistoryTable : public TableView {
    Q_OBJECT

public:
    explicit HistoryTable(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_versions();
    /// That of the selected row, if restoring it would change the entry.
    std::optional<std::int64_t> revision_to_restore() const;
    void restore();

    Document* document_;
    QStandardItemModel* model_;
    QAction* restore_;
};

} // namespace verbena

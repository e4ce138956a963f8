// The entries that pass the filter, as a table.
#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace verbena {

class EntryListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { number_column, title_column, size_column, texts_column, column_count };

    /// What tells an entry from the many others with its title: its predicates.
    static constexpr int detail_role = Qt::AccessibleDescriptionRole;

    explicit EntryListModel(Document& document, QObject* parent = nullptr);

    EntryId id_at(int row) const;
    /// Invalid if the filter hides the selected entry.
    QModelIndex selected_index() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void redraw();

    Document* document_;
    /// A copy of the document's, so that it changes only between the two signals of a reset.
    std::vector<std::size_t> positions_;
};

} // namespace verbena

// The entries to read, each with what it is ordered by, and a sign if it has a star, a note or tags.
#pragma once

#include "comparing/reading/entry_listing.h"

#include <QAbstractTableModel>

namespace verbena {

class ListedEntriesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { number_column, name_column, value_column, column_count };

    ListedEntriesModel(const Standings& standings, QObject* parent);

    void set_entries(ListingRequest request, std::vector<ListedEntry> entries);

    EntryId entry_at(int row) const { return entries_.at(static_cast<std::size_t>(row)).id; }
    /// Invalid for an entry that is not listed.
    QModelIndex index_of(EntryId entry) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant name_cell(const ListedEntry& listed, int role) const;

    const Standings* standings_;
    ListingRequest request_;
    std::vector<ListedEntry> entries_;
};

} // namespace verbena

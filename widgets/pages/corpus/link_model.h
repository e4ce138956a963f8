// The selected entry's links as an editable table: its DBpedia links, and then the others.
#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace verbena {

class LinkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { name_column, relation_column, linked_column, direction_column, column_count };

    explicit LinkModel(Document& document, QObject* parent = nullptr);

    /// Links a name that has no link yet to itself, in the last row, for the user to type over.
    bool add();
    bool remove(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow_document();
    /// `edit` gets the entry's list that holds `row`, and the link's index there.
    bool edit_row(int row, Phrase title, const std::function<void(std::vector<Link>&, std::size_t)>& edit);

    Document* document_;
    std::optional<EntryId> entry_;
    std::vector<Link> links_;
};

} // namespace verbena

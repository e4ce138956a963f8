// The selected entry's triples as an editable table. Each edit is one step of the project's history.
#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace verbena {

class TripleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { subject_column, predicate_column, object_column, column_count };

    explicit TripleModel(Document& document, QObject* parent = nullptr);

    /// Puts a triple about the same subject below `row`, with words to type over.
    bool add_below(int row);
    bool remove(int row);
    bool move(int row, int new_row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow_document();
    bool store(Phrase title, std::vector<Triple> triples);

    Document* document_;
    std::optional<EntryId> entry_;
    std::vector<Triple> triples_;
};

} // namespace verbena

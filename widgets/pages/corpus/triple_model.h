// The selected entry's triples as an editable table. Each edit is one step of the project's history.
#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

#include <set>

namespace verbena {

class TripleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { subject_column, predicate_column, object_column, column_count };

    explicit TripleModel(Document& document, QObject* parent = nullptr);

    /// Puts a triple about the same subject below `row`, with words to type over.
    bool add_below(int row);
    bool remove(int row);
    /// Gathers `rows` in front of the row `before`, or with `rowCount()` at the end.
    bool move(const std::set<int>& rows, int before);
    /// Adds the triples in `lines` in front of the row `before`, and removes the rows `replaced`.
    bool paste(const std::string& lines, int before, const std::set<int>& replaced);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* dropped, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    /// These rows were moved or pasted to where they are now.
    void placed(int first_row, int count);

private:
    void follow_document();
    bool store(Phrase title, std::vector<Triple> triples);
    bool splice(Phrase title, const std::set<int>& removed, const std::vector<Triple>& added, int before);

    Document* document_;
    std::optional<EntryId> entry_;
    std::vector<Triple> triples_;
};

} // namespace verbena

// An entry's triples as rows, and a column for each output and reference, with the verdict where they meet.
#pragma once

#include "comparing/reading/shown_texts.h"

#include <QAbstractTableModel>

namespace verbena {

class VerdictModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the current cell if the triples and the columns' texts are the same.
    void set_entry(const Entry& entry, const ShownTexts& texts);

    EntryId entry() const { return entry_; }
    const Triple& triple_at(const QModelIndex& cell) const { return triples_.at(static_cast<std::size_t>(cell.row())); }
    /// Null in the column of the triples, and for a text that is not checked.
    const ShownText* checked_text_at(const QModelIndex& cell) const;
    /// Whose verdict it is, and why. Empty where there is none.
    QString explanation_at(const QModelIndex& cell) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant triple_cell(const QModelIndex& cell, int role) const;

    EntryId entry_{};
    std::vector<Triple> triples_;
    /// The outputs, and then the references.
    std::vector<ShownText> texts_;
    std::size_t outputs_ = 0;
};

} // namespace verbena

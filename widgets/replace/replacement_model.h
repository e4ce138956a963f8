// The preview of a find and replace: a row for each change, with a tick that keeps it.
#pragma once

#include "browse/replace.h"

#include <QAbstractTableModel>

namespace verbena {

class ReplacementModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { entry_column, place_column, before_column, after_column, column_count };

    using QAbstractTableModel::QAbstractTableModel;

    /// What the second column says of a row, and how the row starts.
    struct Standing {
        QString place;
        bool is_ticked = false;
    };

    /// Ticks all that can be made.
    void set_rows(std::vector<Replacement> rows);
    void set_rows(std::vector<Replacement> rows, std::vector<Standing> standings);
    bool is_ticked(std::size_t row) const { return standings_.at(row).is_ticked; }
    const Replacement& row_at(const QModelIndex& index) const;
    void tick_all(bool ticks);
    std::size_t count_ticked() const;
    std::vector<Replacement> ticked() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QString cell_text(const QModelIndex& index) const;
    bool has_tick_box(const QModelIndex& index) const;

    std::vector<Replacement> rows_;
    std::vector<Standing> standings_;
};

} // namespace verbena

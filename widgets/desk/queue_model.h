// The texts of the worklist that pass the filter and are in one view.
#pragma once

#include "desk/desk.h"

#include <QAbstractTableModel>

namespace verbena {

QString state_text(ReviewState state);

/// A text that gets a verdict keeps its row until the list is made anew, so that the rows stay where they are.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { state_column, text_column, column_count };

    QueueModel(const Desk& desk, QObject* parent);

    QueueView view() const { return view_; }
    void set_view(QueueView view);

    const TextKey& key_at(int row) const { return desk_->worklist().key(rows_.at(static_cast<std::size_t>(row))); }
    std::optional<int> row_of(const TextKey& key) const;
    /// The row after that of `key`, or before it, whether or not `key` has one.
    std::optional<TextKey> neighbour_of(const TextKey& key, bool is_next) const;
    /// The next texts that are still in the view, after `key` and then from the top.
    std::vector<TextKey> upcoming(const std::optional<TextKey>& key, std::size_t most) const;
    /// The first of those.
    std::optional<TextKey> next_after(const std::optional<TextKey>& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void list_rows();
    void follow_states(const std::vector<std::size_t>& places);
    std::optional<int> row_of_place(std::size_t place) const;
    QString title_of(std::size_t place) const;
    QString reason_for(std::size_t place) const;

    const Desk* desk_;
    QueueView view_ = QueueView::to_do;
    /// Places in the worklist, in order.
    std::vector<std::size_t> rows_;
};

} // namespace verbena

// Draws a text of the preview with what changes in it marked, and moved into view.
#pragma once

#include <QStyledItemDelegate>

class QTableView;

namespace verbena {

class ReplacementModel;

/// Gives `table` the model, this delegate, and room for the texts.
void show_replacements(QTableView& table, ReplacementModel& model);

/// For a view of a `ReplacementModel`.
class ChangeDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace verbena

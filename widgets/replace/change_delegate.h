// Draws a text of the preview with what changes in it marked, and moved into view.
#pragma once

#include <QStyledItemDelegate>

namespace verbena {

/// For a view of a `ReplacementModel`.
class ChangeDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace verbena

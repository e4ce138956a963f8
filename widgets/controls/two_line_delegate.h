// Draws a list's items as a name above a muted detail.
#pragma once

#include <QStyledItemDelegate>

namespace verbena {

class TwoLineDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    static constexpr int detail_role = Qt::AccessibleDescriptionRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace verbena

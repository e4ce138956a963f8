// The rows of the list of parts: what each stands for, how it is drawn, and where the keys move it.
#pragma once

#include "editing/part_edits.h"
#include "facts/fact_check.h"

#include <QStyledItemDelegate>

namespace verbena {

/// A row gives its `PartPlace`: a triple's, or without a `row` that of a part's heading. The last row, which takes
/// triples for a new part, is like the heading of the part after the last.
inline constexpr int place_role = Qt::UserRole;
/// A triple's `Verdict`, once there is a text.
inline constexpr int verdict_role = Qt::UserRole + 1;

class PartRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// A triple alone, or all of a part.
std::vector<std::size_t> triples_at(const TripleParts& parts, const PartPlace& place);

enum class PartMove : std::uint8_t { up, down, apart, join };

/// The parts after that move of a triple or a part. They are the same if it cannot be made.
TripleParts after_move(const TripleParts& parts, const PartPlace& from, PartMove move);

} // namespace verbena

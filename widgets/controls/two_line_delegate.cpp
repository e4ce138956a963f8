#include "controls/two_line_delegate.h"

#include "style/colors.h"

#include <QPainter>

namespace verbena {

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, 2 * option.fontMetrics.height() + 10};
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter->fillRect(option.rect, option.palette.alternateBase());
    }
    const QRect room = option.rect.adjusted(10, 5, -10, -5);
    const auto draw = [&](int role, Qt::AlignmentFlag side, const QColor& color) {
        painter->setPen(color);
        painter->drawText(room, side,
                          option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, room.width()));
    };
    painter->save();
    draw(Qt::DisplayRole, Qt::AlignTop, option.palette.color(QPalette::Text));
    draw(detail_role, Qt::AlignBottom, muted_color());
    painter->restore();
}

} // namespace verbena

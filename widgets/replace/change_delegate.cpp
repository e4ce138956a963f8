#include "replace/change_delegate.h"

#include "document/qt_text.h"
#include "replace/replacement_model.h"
#include "style/colors.h"
#include "style/direction.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>
#include <QTextLayout>

#include <algorithm>

namespace verbena {
namespace {

/// From bytes to Qt's own units.
QList<QTextLayout::FormatRange> marks_in(std::string_view text, std::span<const TextRange> ranges,
                                         const QColor& color) {
    QTextCharFormat format;
    format.setBackground(tint(color));
    format.setFontWeight(QFont::DemiBold);
    QList<QTextLayout::FormatRange> marks;
    std::size_t counted = 0;
    int start = 0;
    for (const TextRange range : ranges) {
        start += static_cast<int>(to_qt(text.substr(counted, range.begin - counted)).size());
        counted = range.begin;
        marks.append({.start = start, .length = static_cast<int>(to_qt(range.of(text)).size()), .format = format});
    }
    return marks;
}

} // namespace

void show_replacements(QTableView& table, ReplacementModel& model) {
    table.setModel(&model);
    table.setItemDelegate(new ChangeDelegate(&table));
    table.horizontalHeader()->setSectionResizeMode(ReplacementModel::before_column, QHeaderView::Stretch);
    table.horizontalHeader()->setSectionResizeMode(ReplacementModel::after_column, QHeaderView::Stretch);
}

void ChangeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Replacement& row = qobject_cast<const ReplacementModel*>(index.model())->row_at(index);
    const bool is_before = index.column() == ReplacementModel::before_column;
    if (!is_before && (index.column() != ReplacementModel::after_column || row.objection)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const auto marks = is_before ? marks_in(row.before, row.after.removed, error_color())
                                 : marks_in(row.after.text, row.after.inserted, series_color(0));
    QTextLayout layout(index.data().toString().replace(u'\n', u' '), option.font);
    QTextOption direction;
    direction.setTextDirection(direction_of(layout.text()));
    direction.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
    layout.setTextOption(direction);
    layout.setFormats(marks);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();

    const QRectF room = option.rect.adjusted(4, 0, -12, 0);
    const qreal first_mark = marks.isEmpty() ? 0 : line.cursorToX(marks.front().start);
    const qreal overflow = std::max(0.0, line.naturalTextWidth() - room.width());
    const qreal hidden = std::clamp(first_mark - room.width() / 2, 0.0, overflow);

    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    painter->setClipRect(room, Qt::IntersectClip);
    painter->setPen(option.palette.color(QPalette::Text));
    layout.draw(painter, {room.left() - hidden, room.center().y() - line.height() / 2});
    painter->restore();
}

} // namespace verbena

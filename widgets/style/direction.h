// Shows Arabic, Hebrew and their like from right to left, in a window that itself runs the other way.
#pragma once

#include <QStyledItemDelegate>

class QTextDocument;

namespace verbena {

/// By most of its words, as text/direction.h has it.
Qt::LayoutDirection direction_of(const QString& text);

/// Gives a right-to-left text the invisible marks that keep its order inside any sentence or cell. Only for showing.
QString isolated(const QString& text);

/// Has a document that holds one text run in that text's direction, as it is typed or replaced.
void follow_text_direction(QTextDocument& document);

/// Gives each paragraph of a finished document its own direction.
void direct_paragraphs(QTextDocument& document);

/// The base of delegates that show users' texts. Qt's own lays every cell out in the direction of the window.
class DirectedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace verbena

#include "style/direction.h"

#include "text/direction.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace verbena {

Qt::LayoutDirection direction_of(const QString& text) {
    return is_right_to_left(text.toStdString()) ? Qt::RightToLeft : Qt::LeftToRight;
}

QString isolated(const QString& text) {
    constexpr QChar right_to_left_isolate(0x2067);
    constexpr QChar end_of_isolate(0x2069);
    return direction_of(text) == Qt::RightToLeft ? right_to_left_isolate + text + end_of_isolate : text;
}

void follow_text_direction(QTextDocument& document) {
    QObject::connect(&document, &QTextDocument::contentsChanged, &document, [&document] {
        QTextOption option = document.defaultTextOption();
        if (const Qt::LayoutDirection direction = direction_of(document.toPlainText());
            direction != option.textDirection()) {
            option.setTextDirection(direction);
            document.setDefaultTextOption(option);
        }
    });
}

void direct_paragraphs(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (const Qt::LayoutDirection direction = direction_of(block.text()); direction != block.textDirection()) {
            QTextBlockFormat format;
            format.setLayoutDirection(direction);
            QTextCursor(block).mergeBlockFormat(format);
        }
    }
}

void DirectedDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (option->direction == Qt::LeftToRight && direction_of(option->text) == Qt::RightToLeft) {
        option->text = isolated(option->text);
        if (option->displayAlignment.testFlag(Qt::AlignLeft)) {
            option->displayAlignment ^= Qt::AlignLeft | Qt::AlignRight;
        }
    }
}

} // namespace verbena

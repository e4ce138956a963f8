#include "pages/splits/parts_view.h"

#include "document/qt_text.h"
#include "style/colors.h"

#include <QTextBlock>
#include <QTextTable>

namespace verbena {

PartsView::PartsView(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    document()->setDocumentMargin(8);
}

QTextCursor PartsView::new_paragraph(double space_above) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat format;
    format.setTopMargin(document()->isEmpty() ? 0 : space_above);
    if (cursor.block().text().isEmpty()) {
        cursor.setBlockFormat(format);
    } else {
        cursor.insertBlock(format);
    }
    return cursor;
}

void PartsView::add_heading(const QString& name, const QString& remark) {
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    QTextCharFormat muted;
    muted.setForeground(muted_color());
    QTextCursor cursor = new_paragraph(10);
    cursor.insertText(name, strong);
    cursor.insertText("   " + remark, muted);
}

void PartsView::add_paragraph(const QString& text) {
    new_paragraph(2).insertText(text, QTextCharFormat());
}

void PartsView::add_parts(std::span<const std::string> parts) {
    if (parts.empty()) {
        return;
    }
    QTextTableFormat layout;
    layout.setBorder(0);
    layout.setCellSpacing(2);
    layout.setCellPadding(4);
    layout.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    layout.setColumnWidthConstraints(
        {QTextLength(QTextLength::FixedLength, fontMetrics().horizontalAdvance("000") + 8), QTextLength()});
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    // Without one block around all edits, each of them would lay the whole table out again.
    end.beginEditBlock();
    const QTextTable* table = end.insertTable(static_cast<int>(parts.size()), 2, layout);

    QTextBlockFormat centred;
    centred.setAlignment(Qt::AlignHCenter);
    QTextCharFormat number;
    number.setFontWeight(QFont::Bold);
    number.setForeground(palette().base());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto colored_cell = [&](int column, const QColor& color) {
            QTextTableCell cell = table->cellAt(static_cast<int>(part), column);
            QTextCharFormat format = cell.format();
            format.setBackground(color);
            cell.setFormat(format);
            return cell.firstCursorPosition();
        };
        QTextCursor badge = colored_cell(0, series_color(part));
        badge.setBlockFormat(centred);
        badge.insertText(QString::number(part + 1), number);
        colored_cell(1, tint(series_color(part))).insertText(to_qt(parts[part]), QTextCharFormat());
    }
    end.endEditBlock();
}

} // namespace verbena

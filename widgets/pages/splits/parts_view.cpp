#include "pages/splits/parts_view.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/direction.h"

#include <QTextBlock>
#include <QTextTable>

namespace verbena {
namespace {

QTextCharFormat inked(const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

QTextCharFormat weighted(QFont::Weight weight, QTextCharFormat format = {}) {
    format.setFontWeight(weight);
    return format;
}

QTextCharFormat explained(QTextCharFormat format, const QString& tooltip) {
    format.setToolTip(tooltip);
    return format;
}

QTextCursor colored_cell(QTextTableCell cell, const QColor& color) {
    QTextCharFormat format = cell.format();
    format.setBackground(color);
    cell.setFormat(format);
    return cell.firstCursorPosition();
}

} // namespace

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
    QTextCursor cursor = new_paragraph(10);
    cursor.insertText(name, weighted(QFont::DemiBold));
    cursor.insertText("   " + remark, inked(muted_color()));
}

void PartsView::add_paragraph(const QString& text) {
    QTextCursor cursor = new_paragraph(2);
    QTextBlockFormat direction;
    direction.setLayoutDirection(direction_of(text));
    cursor.mergeBlockFormat(direction);
    cursor.insertText(text, QTextCharFormat());
}

void PartsView::add_remark(const QString& text) {
    new_paragraph(2).insertText(text, inked(muted_color()));
}

void PartsView::add_figures(std::span<const NamedFigure> figures) {
    QTextCursor cursor = new_paragraph(2);
    for (const NamedFigure& figure : figures) {
        cursor.insertText(cursor.atBlockStart() ? "" : "  ");
        cursor.insertText(figure.name + QChar::Nbsp, explained(inked(muted_color()), figure.tooltip));
        cursor.insertText(figure.value, explained({}, figure.tooltip));
    }
}

void PartsView::add_signed_line(const QString& sign, const QColor& ink, const QString& text, const QString& tooltip) {
    QTextCursor cursor = new_paragraph(4);
    cursor.insertText(sign + QChar::Nbsp, explained(weighted(QFont::Bold, inked(ink)), plain_tooltip(tooltip)));
    cursor.insertText(text, explained(inked(ink), plain_tooltip(tooltip)));
}

void PartsView::add_parts(std::span<const std::string> texts, std::span<const std::string> prompts, Coloring coloring) {
    if (texts.empty()) {
        return;
    }
    const bool is_numbered = coloring == Coloring::by_part;
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setCellSpacing(2);
    shape.setCellPadding(4);
    shape.setTopMargin(document()->isEmpty() ? 0 : 4);
    shape.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    if (is_numbered) {
        const int number_width = fontMetrics().horizontalAdvance(count_text(texts.size()) + u'0') + 6;
        shape.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, number_width), QTextLength()});
    }
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    // Without one block around all edits, each of them would lay the whole table out again.
    end.beginEditBlock();
    const QTextTable* table = end.insertTable(static_cast<int>(texts.size()), is_numbered ? 2 : 1, shape);

    QTextBlockFormat centred;
    centred.setAlignment(Qt::AlignHCenter);
    for (std::size_t part = 0; part < texts.size(); ++part) {
        const auto row = static_cast<int>(part);
        const QColor color = is_numbered ? series_color(part) : muted_color();
        if (is_numbered) {
            QTextCursor badge = colored_cell(table->cellAt(row, 0), legible(color));
            badge.setBlockFormat(centred);
            badge.insertText(count_text(part + 1), weighted(QFont::Bold, inked(palette().color(QPalette::Base))));
        }
        QTextCursor words = colored_cell(table->cellAt(row, table->columns() - 1), tint(color));
        if (!prompts.empty()) {
            words.insertText(to_qt(prompts[part]), QTextCharFormat());
        }
        if (!prompts.empty() && !texts[part].empty()) {
            QTextBlockFormat below;
            below.setTopMargin(4);
            words.insertBlock(below);
        }
        words.insertText(to_qt(texts[part]), prompts.empty() ? QTextCharFormat() : weighted(QFont::DemiBold));
    }
    direct_paragraphs(*document());
    end.endEditBlock();
}

} // namespace verbena

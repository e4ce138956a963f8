#include "learning/sandbox/text_card.h"

#include "controls/verdicts.h"
#include "document/qt_text.h"
#include "learning/sandbox/inside_wording.h"
#include "style/colors.h"
#include "style/theme.h"

#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace verbena {
namespace {

/// One and a half times the size of the widget's font, whatever that is.
QTextCharFormat large_type() {
    QTextCharFormat format;
    format.setProperty(QTextFormat::FontSizeAdjustment, 2);
    return format;
}

QTextCharFormat inked(QTextCharFormat format, const QColor& color) {
    format.setForeground(color);
    return format;
}

QTextCharFormat stressed(QTextCharFormat format) {
    format.setFontWeight(QFont::DemiBold);
    format.setBackground(tint(accent_color()));
    return format;
}

/// The text stays one block, so that it can be replaced alone.
void insert_in_block(QTextCursor& cursor, QString text, const QTextCharFormat& format) {
    cursor.insertText(text.replace(u'\n', QChar::LineSeparator), format);
}

void insert_heading(QTextCursor& cursor, const QString& title) {
    QTextBlockFormat block;
    block.setTopMargin(16);
    block.setBottomMargin(3);
    cursor.insertBlock(block);
    cursor.insertText(title, inked({}, muted_color()));
}

/// A line whose sign hangs at its left.
void insert_signed_line(QTextCursor& cursor, const QString& sign, const QColor& ink, double indent) {
    QTextBlockFormat block;
    block.setTopMargin(3);
    block.setLeftMargin(indent);
    block.setTextIndent(-indent);
    block.setTabPositions({QTextOption::Tab(indent, QTextOption::LeftTab)});
    cursor.insertBlock(block);
    cursor.insertText(sign + u'\t', inked({}, ink));
}

} // namespace

TextCard::TextCard() {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(14);
    on_theme_change(this, [this] { write_all(); });
}

void TextCard::show_content(CardContent content) {
    content_ = std::move(content);
    write_all();
}

void TextCard::show_opening(const QString& words) {
    sentence_ = words;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    insert_in_block(cursor, words, large_type());
    const QString old = to_qt(content_.text);
    insert_in_block(cursor, old.startsWith(words) ? old.mid(words.size()) : QStringLiteral(" …"),
                    inked(large_type(), muted_color()));
    cursor.endEditBlock();
}

void TextCard::write_all() {
    sentence_ = to_qt(content_.text);
    const int scrolled = verticalScrollBar()->value();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    write_text(cursor);
    write_triples(cursor);
    for (const CardNote& note : content_.notes) {
        insert_heading(cursor, note.title);
        cursor.insertBlock({});
        insert_in_block(cursor, note.text, {});
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void TextCard::write_text(QTextCursor& cursor) const {
    const std::string_view text = content_.text;
    std::size_t written = 0;
    for (const TextRange range : content_.stressed_words) {
        insert_in_block(cursor, to_qt(text.substr(written, range.begin - written)), large_type());
        insert_in_block(cursor, to_qt(range.of(text)), stressed(large_type()));
        written = range.end;
    }
    insert_in_block(cursor, to_qt(text.substr(written)), large_type());
}

void TextCard::write_triples(QTextCursor& cursor) const {
    if (content_.triples.empty()) {
        return;
    }
    insert_heading(cursor, tr("Does it say the triples?"));
    const double indent = 1.3 * fontMetrics().height();
    for (std::size_t place = 0; place < content_.triples.size(); ++place) {
        const TripleCheck& check = content_.check.triples.at(place);
        insert_signed_line(cursor, verdict_sign(check.verdict), verdict_ink(check.verdict), indent);
        QTextCharFormat format;
        format.setToolTip(plain_tooltip(to_qt(check.reason)));
        const bool is_stressed = std::ranges::count(content_.stressed_triples, place) > 0;
        insert_in_block(cursor, spoken_triple(content_.triples[place]), is_stressed ? stressed(format) : format);
        if (check.verdict != Verdict::mentioned) {
            cursor.insertText("  " + verdict_title(check.verdict), inked(format, verdict_ink(check.verdict)));
        }
    }
    for (const Finding& finding : content_.check.findings) {
        insert_signed_line(cursor, "!", warning_color(), indent);
        insert_in_block(cursor, to_qt(finding.message), inked({}, warning_color()));
    }
}

} // namespace verbena

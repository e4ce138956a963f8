#include "explaining_scores/exhibit_view.h"

#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/theme.h"

#include <QLocale>
#include <QScrollBar>
#include <QTextBlock>

#include <set>

namespace verbena {
namespace {

QTextCharFormat format_of(PieceMark mark) {
    using enum PieceMark;
    QTextCharFormat format;
    switch (mark) {
    case plain:
        return format;
    case unmatched:
        format = highlighted(tint(series_color(7)));
        format.setForeground(muted_color());
        return format;
    case matched:
    case inserted:
        format.setBackground(tint(series_color(2)));
        break;
    case clipped:
    case replaced:
    case synonym:
        format.setBackground(tint(series_color(1)));
        break;
    case removed:
    case paraphrase:
        format.setBackground(tint(series_color(4)));
        break;
    case stem:
    case moved:
        format.setBackground(tint(series_color(0)));
        break;
    }
    format.setFontStrikeOut(mark == clipped || mark == removed);
    format.setFontWeight(format.fontStrikeOut() ? QFont::Normal : QFont::DemiBold);
    return format;
}

QString sign_of(PieceMark mark) {
    switch (mark) {
    case PieceMark::stem:
        return QStringLiteral("~");
    case PieceMark::synonym:
        return QStringLiteral("≈");
    case PieceMark::paraphrase:
        return QStringLiteral("↔");
    case PieceMark::inserted:
        return QStringLiteral("+");
    default:
        return {};
    }
}

/// A piece is never broken across lines.
void write_piece(QTextCursor& cursor, const MarkedPiece& piece) {
    QTextCharFormat format = format_of(piece.mark);
    QString text = sign_of(piece.mark) + to_qt(piece.text);
    if (!piece.replacement.empty()) {
        text += QStringLiteral(" → ") + to_qt(piece.replacement);
    }
    const QString padding = piece.mark == PieceMark::plain ? QString() : QString(QChar::Nbsp);
    cursor.insertText(padding + text.replace(u' ', QChar::Nbsp) + padding, format);
    if (piece.match) {
        format = {};
        format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
        cursor.insertText(u'\u2060' + QLocale().toString(qulonglong{*piece.match}), format);
    }
    cursor.insertText(piece.mark == PieceMark::plain ? " " : "  ", {});
}

void begin_paragraph(QTextCursor& cursor, int space_above, int line_spacing) {
    QTextBlockFormat format;
    format.setTopMargin(space_above);
    format.setLineHeight(line_spacing, QTextBlockFormat::LineDistanceHeight);
    cursor.insertBlock(format, {});
}

void write_legend(QTextCursor& cursor, const Exhibit& exhibit) {
    std::set<PieceMark> marks;
    for (const ExhibitText& text : exhibit) {
        std::ranges::transform(text.pieces, std::inserter(marks, marks.end()), &MarkedPiece::mark);
    }
    marks.erase(PieceMark::plain);
    begin_paragraph(cursor, 8, 4);
    for (const PieceMark mark : marks) {
        write_piece(cursor, {.text = to_qt(meaning_of(mark)).toStdString(), .mark = mark});
    }
}

} // namespace

ExhibitView::ExhibitView() {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(10);
    on_theme_change(this, [this] { redraw(); });
}

void ExhibitView::show_exhibit(const QString& meaning, Exhibit exhibit) {
    meaning_ = meaning;
    exhibit_ = std::move(exhibit);
    redraw();
}

void ExhibitView::redraw() {
    const int scrolled = verticalScrollBar()->value();
    QTextCharFormat heading;
    heading.setForeground(muted_color());
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.insertText(meaning_, {});
    write_legend(cursor, exhibit_);
    for (const ExhibitText& text : exhibit_) {
        begin_paragraph(cursor, 8, 0);
        cursor.insertText(to_qt(text.title), heading);
        begin_paragraph(cursor, 3, 4);
        for (const MarkedPiece& piece : text.pieces) {
            write_piece(cursor, piece);
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace verbena

#include "comparing/reading/text_pane.h"

#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/direction.h"

#include <QScrollBar>
#include <QTextTable>

#include <algorithm>

namespace verbena {
namespace {

/// In average characters.
constexpr int system_label_width = 24;
constexpr int reference_label_width = 6;

/// From bytes to Qt's own units.
int units_before(std::size_t offset, std::string_view text) {
    return static_cast<int>(to_qt(text.substr(0, offset)).size());
}

/// `text` begins at `start` in the cursor's document.
void select_range(QTextCursor& cursor, TextRange range, int start, std::string_view text) {
    cursor.setPosition(start + units_before(range.begin, text));
    cursor.setPosition(start + units_before(range.end, text), QTextCursor::KeepAnchor);
}

QTextCharFormat inked(const QColor& color, const QString& tooltip = {}) {
    QTextCharFormat format;
    format.setForeground(color);
    if (!tooltip.isEmpty()) {
        format.setToolTip(plain_tooltip(tooltip));
    }
    return format;
}

QTextTableCellFormat cell_format(bool has_rule_above) {
    QTextTableCellFormat format;
    format.setPadding(5);
    if (has_rule_above) {
        format.setTopBorder(1);
        format.setTopBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setTopBorderBrush(border_color());
    }
    return format;
}

QString describe_tags(std::span<const TaggedSpan> spans) {
    QStringList tags;
    for (const TaggedSpan& span : spans) {
        const QString tag = TextPane::tr("%1: “%2”").arg(to_qt(span.category), isolated(to_qt(span.text())));
        tags.append(span.comment.empty() ? tag : TextPane::tr("%1 (%2)").arg(tag, to_qt(span.comment)));
    }
    return tags.join(u" · ");
}

} // namespace

TextPane::TextPane(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(3);
}

void TextPane::set_texts(std::vector<ShownText> texts) {
    const bool is_same = std::ranges::equal(texts, texts_, {}, &ShownText::text, &ShownText::text);
    const int scrolled = verticalScrollBar()->value();
    const int caret = textCursor().selectionEnd();
    texts_ = std::move(texts);
    starts_.clear();
    setExtraSelections({});
    clear();
    if (texts_.empty()) {
        return;
    }
    QTextTableFormat format;
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    const int labels = texts_.front().system != nullptr ? system_label_width : reference_label_width;
    format.setColumnWidthConstraints(
        {QTextLength(QTextLength::FixedLength, labels * fontMetrics().averageCharWidth() + 10), QTextLength()});
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const QTextTable* table = cursor.insertTable(static_cast<int>(texts_.size()), 2, format);
    for (int row = 0; row < table->rows(); ++row) {
        const ShownText& shown = texts_.at(static_cast<std::size_t>(row));
        for (int column = 0; column < table->columns(); ++column) {
            table->cellAt(row, column).setFormat(cell_format(row > 0));
        }
        write_label(table->cellAt(row, 0), shown);
        write_text(table->cellAt(row, 1), shown);
    }
    direct_paragraphs(*document());
    cursor.endEditBlock();
    cursor.setPosition(is_same ? std::min(caret, document()->characterCount() - 1) : starts_.front());
    setTextCursor(cursor);
    verticalScrollBar()->setValue(is_same ? scrolled : 0);
}

void TextPane::write_label(const QTextTableCell& cell, const ShownText& shown) const {
    QTextCursor cursor = cell.firstCursorPosition();
    if (shown.system == nullptr) {
        cursor.insertText(shown.label, inked(muted_color()));
        return;
    }
    const int room = (system_label_width - 7) * fontMetrics().averageCharWidth();
    // The number is that of its column in the grid of verdicts.
    cursor.insertText(QString::number(cell.row() + 1) + u' ', inked(muted_color()));
    cursor.insertText(QStringLiteral("● "), inked(legible(series_color(shown.color))));
    cursor.insertText(fontMetrics().elidedText(shown.label, Qt::ElideMiddle, room),
                      inked(palette().color(QPalette::Text), shown.tooltip));
    if (!shown.detail.isEmpty()) {
        cursor.insertText(u'\n' + shown.detail, inked(muted_color(), shown.tooltip));
    }
}

void TextPane::write_text(const QTextTableCell& cell, const ShownText& shown) {
    QTextCursor cursor = cell.firstCursorPosition();
    const int start = starts_.emplace_back(cursor.position());
    // Qt would make one character of CR LF, and every range after it would slip.
    cursor.insertText(to_qt(shown.text).replace(u'\r', u' '), QTextCharFormat());
    if (!shown.aside.isEmpty()) {
        cursor.insertText((shown.text.empty() ? QString() : "\n") + shown.aside, inked(muted_color()));
    }
    if (!shown.spans.empty()) {
        cursor.insertText(u'\n' + describe_tags(shown.spans), inked(error_color()));
    }

    const auto mark = [&](TextRange range, const QTextCharFormat& format) {
        select_range(cursor, range, start, shown.text);
        cursor.mergeCharFormat(format);
    };
    for (const Highlight& highlight : shown.highlights) {
        mark(highlight.range, highlighted(highlight.color));
    }
    for (const TaggedSpan& span : shown.spans) {
        QTextCharFormat format = inked(error_color(), to_qt(span.category));
        format.setFontUnderline(true);
        mark(span.range, format);
    }
}

void TextPane::light(std::optional<std::size_t> triple) {
    QTextCharFormat faint;
    faint.setBackground(tint(accent_color()));
    faint.setFontUnderline(true);
    QTextCharFormat strong = faint;
    strong.setBackground(accent_color());
    strong.setForeground(palette().base());

    QList<ExtraSelection> lights;
    for (std::size_t place = 0; place < texts_.size() && triple; ++place) {
        const ShownText& shown = texts_[place];
        if (!shown.facts) {
            continue;
        }
        const auto add = [&](std::span<const TextRange> ranges, const QTextCharFormat& format) {
            for (const TextRange range : ranges) {
                QTextCursor cursor(document());
                select_range(cursor, range, starts_[place], shown.text);
                lights.append({.cursor = cursor, .format = format});
            }
        };
        const TripleCheck& check = shown.facts->triples.at(*triple);
        add(check.subject, faint);
        add(check.predicate, faint);
        add(check.object, strong);
    }
    setExtraSelections(lights);
}

std::optional<TextPick> TextPane::pick() const {
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        cursor.select(QTextCursor::WordUnderCursor);
    }
    const auto next = std::ranges::upper_bound(starts_, cursor.selectionStart());
    if (next == starts_.begin() || cursor.hasComplexSelection()) {
        return std::nullopt;
    }
    const ShownText& shown = texts_.at(static_cast<std::size_t>(next - starts_.begin() - 1));
    const auto bytes_before = [text = to_qt(shown.text), start = *std::prev(next)](int position) {
        return text.left(position - start).toStdString().size();
    };
    const TextRange range{.begin = bytes_before(cursor.selectionStart()), .end = bytes_before(cursor.selectionEnd())};
    return range.size() > 0 ? std::optional(TextPick{.text = shown, .range = range}) : std::nullopt;
}

} // namespace verbena

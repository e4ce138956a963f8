#include "pages/correct/marked_text.h"

#include "controls/labels.h"
#include "controls/text_cursors.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"

namespace verbena {

void add_marks(std::vector<TextMark>& marks, std::span<const TextRange> ranges, const QTextCharFormat& format) {
    for (const TextRange range : ranges) {
        marks.push_back({.range = range, .format = format});
    }
}

QTextCharFormat tinted_format(const QColor& color) {
    return highlighted(tint(color));
}

MarkedText::MarkedText(const QString& id, const QString& accessible_name, Use use) : TextEditor(Height::free) {
    named(this, id, accessible_name);
    setMinimumHeight(2 * fontMetrics().height() + 14);
    if (use == Use::reading) {
        setReadOnly(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    }
}

void MarkedText::set_marks(std::span<const TextMark> marks) {
    const std::string text = content();
    QList<ExtraSelection> selections;
    for (const TextMark& mark : marks) {
        selections.append({.cursor = cursor_over(*document(), text, mark.range), .format = mark.format});
    }
    setExtraSelections(selections);
}

TextRange MarkedText::selection() const {
    return range_under(textCursor(), content());
}

void MarkedText::select(TextRange range) {
    setTextCursor(cursor_over(*document(), content(), range));
}

void MarkedText::replace(TextRange range, std::string_view words) {
    QTextCursor cursor = cursor_over(*document(), content(), range);
    cursor.insertText(to_qt(words));
    setTextCursor(cursor);
}

} // namespace verbena

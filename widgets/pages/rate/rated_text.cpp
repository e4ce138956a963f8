#include "pages/rate/rated_text.h"

#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/direction.h"
#include "text/characters.h"

#include <QKeyEvent>

#include <algorithm>

namespace verbena {

RatedText::RatedText(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setPlaceholderText(tr("The text is empty."));
    document()->setDocumentMargin(8);
    follow_text_direction(*document());
    zoomIn(2);
}

void RatedText::show_text(const std::string& text) {
    if (text != text_) {
        text_ = text;
        setPlainText(to_qt(text));
    }
}

void RatedText::highlight(std::span<const TextRange> ranges, const QColor& color) {
    QList<ExtraSelection> marks;
    for (const TextRange range : ranges) {
        marks.append({.cursor = cursor_over(range), .format = highlighted(tint(color))});
    }
    setExtraSelections(marks);
}

QTextCursor RatedText::cursor_over(TextRange range) const {
    const auto units_to = [this](std::size_t offset) {
        return static_cast<int>(to_qt(std::string_view(text_).substr(0, offset)).size());
    };
    QTextCursor over(document());
    over.setPosition(units_to(range.begin));
    over.setPosition(units_to(range.end), QTextCursor::KeepAnchor);
    return over;
}

TextRange RatedText::picked_words() const {
    const auto bytes_to = [text = to_qt(text_)](int position) { return text.left(position).toStdString().size(); };
    const TextRange selected{.begin = bytes_to(textCursor().selectionStart()),
                             .end = bytes_to(textCursor().selectionEnd())};
    std::vector<TextRange> words = word_ranges(text_);
    std::erase_if(words, [selected](TextRange word) { return selected.size() == 0 || !word.overlaps(selected); });
    // A mark alone can be a mistake too.
    return words.empty() ? selected : TextRange{.begin = words.front().begin, .end = words.back().end};
}

void RatedText::pick(TextRange words) {
    setTextCursor(cursor_over(words));
}

void RatedText::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Right && event->key() != Qt::Key_Left) {
        QTextEdit::keyPressEvent(event);
        return;
    }
    const bool goes_on = (event->key() == Qt::Key_Right) == (direction_of(to_qt(text_)) == Qt::LeftToRight);
    const TextRange picked = picked_words();
    const std::vector<TextRange> words = word_ranges(text_);
    const auto next = std::ranges::lower_bound(words, goes_on ? picked.end : picked.begin, {}, &TextRange::begin);
    if (next == (goes_on ? words.end() : words.begin())) {
        return;
    }
    const TextRange word = goes_on ? *next : *std::prev(next);
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && picked.size() > 0;
    pick(extends ? TextRange{.begin = std::min(picked.begin, word.begin), .end = std::max(picked.end, word.end)}
                 : word);
}

} // namespace verbena

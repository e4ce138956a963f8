#include "pages/rate/rated_text.h"

#include "controls/text_cursors.h"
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
        marks.append({.cursor = cursor_over(*document(), text_, range), .format = highlighted(tint(color))});
    }
    setExtraSelections(marks);
}

TextRange RatedText::picked_words() const {
    const TextRange selected = range_under(textCursor(), text_);
    std::vector<TextRange> words = word_ranges(text_);
    std::erase_if(words, [selected](TextRange word) { return selected.size() == 0 || !word.overlaps(selected); });
    // A mark alone can be a mistake too.
    return words.empty() ? selected : TextRange{.begin = words.front().begin, .end = words.back().end};
}

void RatedText::pick(TextRange words) {
    setTextCursor(cursor_over(*document(), text_, words));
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

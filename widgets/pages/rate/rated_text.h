// A text under judgement. Words are picked by the mouse, or by Left and Right.
#pragma once

#include "text/text_range.h"

#include <QTextEdit>

#include <span>

namespace verbena {

class RatedText : public QTextEdit {
    Q_OBJECT

public:
    explicit RatedText(QWidget* parent = nullptr);

    /// The selection stays if the text is the same.
    void show_text(const std::string& text);
    void highlight(std::span<const TextRange> ranges, const QColor& color);
    /// The whole words that the selection touches. Empty without a selection.
    TextRange picked_words() const;
    void pick(TextRange words);

protected:
    /// Left and Right pick the next word, and with Shift take it in too.
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::string text_;
};

} // namespace verbena

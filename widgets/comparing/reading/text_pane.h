// Texts below each other, with their highlights and tags. Words can be selected, by mouse or keyboard.
#pragma once

#include "comparing/reading/shown_texts.h"

#include <QTextEdit>

class QTextTableCell;

namespace verbena {

/// A stretch of one of the texts.
struct TextPick {
    ShownText text;
    TextRange range;
};

class TextPane : public QTextEdit {
    Q_OBJECT

public:
    explicit TextPane(QWidget* parent = nullptr);

    const std::vector<ShownText>& texts() const { return texts_; }
    /// If the words are the same as before, the scroll position and the caret stay.
    void set_texts(std::vector<ShownText> texts);

    /// Lights the words that say this triple in each text, over any highlights.
    void light(std::optional<std::size_t> triple);

    /// The selection, or without one the word at the caret. None unless it lies in one text.
    std::optional<TextPick> pick() const;

private:
    void write_label(const QTextTableCell& cell, const ShownText& shown) const;
    void write_text(const QTextTableCell& cell, const ShownText& shown);

    std::vector<ShownText> texts_;
    /// By text, where it begins in the document.
    std::vector<int> starts_;
};

} // namespace verbena

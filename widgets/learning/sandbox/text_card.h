// A model's text in large type, above its triples and what the fact check says of each.
#pragma once

#include "corpus/entry.h"
#include "facts/fact_check.h"

#include <QTextEdit>

namespace verbena {

/// A small paragraph below the triples, such as the prompt.
struct CardNote {
    QString title;
    QString text;
};

/// All of it is plain text.
struct CardContent {
    std::string text;
    /// In order, and without overlaps.
    std::vector<TextRange> stressed_words;
    std::vector<Triple> triples;
    std::vector<std::size_t> stressed_triples;
    FactCheck check;
    std::vector<CardNote> notes;
};

class TextCard : public QTextEdit {
    Q_OBJECT

public:
    TextCard();

    /// The text, as far as it has come.
    const QString& sentence() const { return sentence_; }

    void show_content(CardContent content);
    /// While a new text is being written. As long as it agrees with the old one, the rest of that stays in grey.
    void show_opening(const QString& words);

private:
    void write_all();
    void write_text(QTextCursor& cursor) const;
    void write_triples(QTextCursor& cursor) const;

    CardContent content_;
    QString sentence_;
};

} // namespace verbena

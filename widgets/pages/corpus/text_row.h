// One text of an entry: its language, an editor that saves as one types, and buttons that reject and remove it.
// A stale one says so, beside a button that confirms it. A text and its correction are one row, showing the correction.
#pragma once

#include "corpus/text_sources.h"
#include "document/pending_edit.h"

#include <QWidget>

class QLabel;

namespace verbena {

class TextEditor;

class TextRow : public QWidget {
    Q_OBJECT

public:
    explicit TextRow(Document& document, QWidget* parent = nullptr);

    /// Shows the text at `index` of the entry's, unless newer words for it are waiting to be stored.
    void show_text(const Entry& entry, std::size_t index, std::optional<TextSource> source);
    bool shows(std::size_t index) const { return index == index_; }

    /// A correction goes first, which brings back what it corrected.
    void remove_text();
    void toggle_rejection();

private:
    QWidget* make_stale_note() const;
    void show_note(const QStringList& notes);
    bool store();
    void confirm();

    Document* document_;
    QLabel* language_;
    TextEditor* editor_;
    QLabel* note_;
    QAction* reject_;
    QAction* remove_;
    QWidget* stale_note_;
    PendingEdit pending_;
    EntryId entry_{};
    /// Of the text in the editor, and of the one that it corrects; the same if it is no correction.
    std::size_t index_ = 0;
    std::size_t corrected_index_ = 0;
    Text text_;
};

} // namespace verbena

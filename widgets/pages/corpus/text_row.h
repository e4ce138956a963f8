// One text of an entry: its language, an editor that saves as one types, and a button that removes it.
// A stale one says so, beside a button that confirms it.
#pragma once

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
    void show_text(const Entry& entry, std::size_t index);
    bool shows(std::size_t index) const { return index == index_; }

    void remove_text();

private:
    QWidget* make_stale_note() const;
    bool store();
    void confirm();

    Document* document_;
    QLabel* language_;
    TextEditor* editor_;
    QWidget* stale_note_;
    PendingEdit pending_;
    EntryId entry_{};
    std::size_t index_ = 0;
    Text text_;
};

} // namespace verbena

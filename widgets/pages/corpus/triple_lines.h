// The selected entry's triples as lines of text. Lines that cannot be stored yet are kept as the entry's draft.
#pragma once

#include "document/pending_edit.h"

#include <QWidget>

class QLabel;

namespace verbena {

class TripleEditor;

/// Its `actions()` discard the draft.
class TripleLines : public QWidget {
    Q_OBJECT

public:
    explicit TripleLines(Document& document, QWidget* parent = nullptr);

    bool has_draft() const { return has_draft_; }

Q_SIGNALS:
    void draft_changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow_document();
    bool store();
    void discard_draft();
    /// Writes the draft to the disk, or without one removes it. False if that failed.
    bool keep_draft(const std::optional<std::string>& draft);
    void set_has_draft(bool has_draft);

    Document* document_;
    TripleEditor* editor_;
    QLabel* note_;
    QAction* discard_;
    PendingEdit pending_;
    std::optional<EntryId> entry_;
    bool has_draft_ = false;
};

} // namespace verbena

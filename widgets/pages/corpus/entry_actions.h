// What can be done to the selected entry as a whole, as a row of tools.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

class EntryActions : public QWidget {
    Q_OBJECT

public:
    explicit EntryActions(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The selected entry is new, and its triple is waiting to be typed over.
    void entry_added();

private:
    QAction* add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                 void (EntryActions::*run)());
    /// Stores a change set that puts in an entry, and selects that.
    bool put(const std::function<ChangeSet(const Project&)>& make);
    void add_new();
    void duplicate();
    void remove();
    void ask_for_filing();
    void confirm();
    void enable_actions();

    Document* document_;
    QList<QAction*> for_entry_;
    QAction* confirm_ = nullptr;
};

} // namespace verbena

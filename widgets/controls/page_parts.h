// The frame of the pages that show one entry at a time.
#pragma once

#include "document/document.h"

#include <QSplitter>

namespace verbena {

struct Pane {
    QWidget* widget;
    /// Its part of the room, against the other panes'.
    int share;
};

/// The window remembers a splitter's position by its `id`.
QSplitter* split_panes(const QString& id, Qt::Orientation orientation, std::initializer_list<Pane> panes);

/// The entry list with `detail` at its right.
QSplitter* beside_entry_list(const QString& id, Document& document, QWidget* detail);

/// Shows `detail` while an entry is selected, and otherwise says why none is.
QWidget* while_entry_is_selected(Document& document, QWidget* detail);

/// Whether `event` offers an editor the keys of Undo or Redo, which it should leave to the project's history.
bool offers_history_keys(const QEvent& event);

} // namespace verbena

// Turns typing into undo steps: what is typed is stored at a pause, and before anything could take it away.
#pragma once

#include "document/document.h"

#include <QTimer>

#include <functional>

namespace verbena {

class PendingEdit : public QObject {
    Q_OBJECT

public:
    /// `store` writes the editor's content to the project. If it returns false, the edit stays pending.
    PendingEdit(Document& document, std::function<bool()> store);

    /// Call it at each keystroke.
    void touch();
    /// Stores now, if there is anything to store.
    void finish();
    /// Forgets an edit that could not be stored.
    void abandon() { is_pending_ = false; }

    /// While it is, the editor holds newer text than the project, and must not be overwritten.
    bool is_pending() const { return is_pending_; }

private:
    Document* document_;
    std::function<bool()> store_;
    QTimer pause_;
    bool is_pending_ = false;
};

} // namespace verbena

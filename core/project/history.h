// Which change sets undo and redo would revert, worked out from a history that only grows.
#pragma once

#include "project/store.h"

namespace verbena {

class History {
public:
    /// A change set to revert: an edit or a redo for undo, and an undo for redo.
    struct Target {
        Revision revision = 0;
        Message title;
    };

    /// Follows the steps that `store` holds after `last()`.
    void follow(const Store& store);

    Revision last() const { return last_; }
    const std::optional<Target>& undo() const { return undo_; }
    const std::optional<Target>& redo() const { return redo_; }

private:
    Revision last_ = 0;
    std::vector<Revision> undoable_;
    std::vector<Revision> redoable_;
    std::optional<Target> undo_;
    std::optional<Target> redo_;
};

} // namespace verbena

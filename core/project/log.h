// A project's history as users read it: who changed what, and when. `Project::log` and `history_of` give these.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"
#include "project/item.h"

#include <chrono>

namespace verbena {

struct LoggedChangeSet {
    Revision revision = 0;
    StepKind kind = StepKind::edit;
    /// Such as "Edit text", or "Undo: Edit text".
    Message title;
    std::string author;
    std::chrono::sys_seconds time;
    /// Those that it touched. An entry's own history leaves this empty.
    std::vector<EntryId> entries;
};

/// An entry as a change set left it.
struct EntryVersion {
    LoggedChangeSet change_set;
    /// Nothing if it was deleted.
    std::optional<Entry> entry;
    /// How it differs from the version before, a line each.
    std::vector<Message> changes;
};

/// Such as `Added triple: Alba | country | Italy`.
std::vector<Message> describe_changes(const std::optional<Entry>& before, const std::optional<Entry>& after);

} // namespace verbena

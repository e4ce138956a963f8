// Edits of a project's entries, as change sets for `Project::apply`. Each is one undo step, however many it touches.
// An id that the project no longer has is passed over. An entry that would be past a limit is refused.
#pragma once

#include "project/project.h"

#include <functional>
#include <span>

namespace verbena {

/// Runs `edit`, such as one from `entry_edits.h`, on a copy of each entry.
ChangeSet change_entries(const Project& project, std::span<const EntryId> ids, Message title,
                         const std::function<void(Entry&)>& edit);

/// Gives `entry` a new id and eid, and puts it behind `after`, or else at the end.
ChangeSet add_entry(const Project& project, Entry entry, std::optional<EntryId> after = std::nullopt);
/// Each copy comes right after its original, with a new id and eid.
ChangeSet duplicate_entries(const Project& project, std::span<const EntryId> ids);
ChangeSet delete_entries(std::span<const EntryId> ids);

ChangeSet set_category(const Project& project, std::span<const EntryId> ids, std::string_view category);
ChangeSet set_subset(const Project& project, std::span<const EntryId> ids, Subset subset);
/// Confirms all of the entries' stale texts.
ChangeSet confirm_texts(const Project& project, std::span<const EntryId> ids);

/// The entries that a change set adds or replaces: what a window selects once it is applied.
std::vector<EntryId> entries_put_by(const ChangeSet& change_set);

} // namespace verbena

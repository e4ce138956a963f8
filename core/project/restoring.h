// The way back to what a project held earlier, as the items that have to be written.
#pragma once

#include "project/contents.h"
#include "project/store.h"

namespace verbena {

/// Newest first.
std::vector<EntryVersion> entry_versions(const Store& store, EntryId id);

/// Nothing if the entry is already what it was after `revision`. Refuses if it was not there then.
std::vector<Item> plan_entry_restore(const Store& store, const Contents& contents, EntryId id, Revision revision);

/// The items that turn `current` into `wanted`.
std::vector<Item> plan_full_restore(std::vector<Item> current, std::vector<Item> wanted);

} // namespace verbena

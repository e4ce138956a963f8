// From the changes that a user asks for to the items that have to be written.
#pragma once

#include "project/contents.h"

namespace verbena {

ItemKey key_of(const Change& change);

/// The items that differ from `contents` once the changes are made, in order, as change set `revision`.
std::vector<Item> plan_changes(const Contents& contents, std::vector<Change> changes, Revision revision);

} // namespace verbena

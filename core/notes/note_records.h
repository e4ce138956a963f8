// A notebook as writings: one for each entry and one for each category, so that two writers seldom collide.
#pragma once

#include "notes/notebook.h"
#include "project/change.h"

#include <functional>

namespace verbena {

EntryNotes read_entry_notes(const Writings& writings, EntryId entry);

/// The entry that the writing of this name is about. None for a category's.
std::optional<EntryId> entry_noted_in(std::string_view name);

/// Empty notes are removed.
PutWriting put_entry_notes(EntryId entry, EntryNotes notes);
PutWriting put_category_record(const ErrorCategory& category);
PutWriting remove_category_record(std::string_view name);

/// Lets `edit` change or drop the spans of each entry, and gives the changes for those that then differ.
std::vector<Change> edit_all_spans(const Writings& writings, const std::function<void(std::vector<TaggedSpan>&)>& edit);

} // namespace verbena

// What the page writes about the selected entry: its texts, its prompts and the outputs that the project has for it.
#pragma once

#include "actions/splitting/whole_and_split.h"
#include "document/document.h"

namespace verbena {

class PartsView;

/// Each of these replaces what `view` holds.

/// The text under `title` and its scores, and below it the facts that it lacks.
void show_said_entry(PartsView& view, const QString& title, const SaidEntry& said, const Entry& entry, bool is_split);
/// In place of a text that is not there.
void show_remark(PartsView& view, const QString& title, const QString& remark);
/// Each part's prompt, and its sentence if `said` is not null. Where no model has read one, the prompt is the
/// document's.
void show_part_prompts(PartsView& view, const Document& document, const SplitPlan& plan, const SaidEntry* said);
/// `plan` is the graph's. Stays empty if no system has written the entry in the document's language.
void show_stored_outputs(PartsView& view, const Document& document, const SplitPlan& plan);

} // namespace verbena

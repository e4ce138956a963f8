#include "notes/notebook.h"

#include <algorithm>

namespace verbena {

const EntryNotes& Notebook::of(EntryId entry) const {
    static const EntryNotes none;
    const auto found = entries.find(entry);
    return found != entries.end() ? found->second : none;
}

SpanState state_of(const TaggedSpan& span, EntryId entry, std::span<const std::shared_ptr<const System>> systems) {
    const auto system = std::ranges::find_if(systems, [&span](const auto& other) { return span.is_of(*other); });
    if (system == systems.end()) {
        return SpanState::orphaned;
    }
    const auto output = (*system)->outputs.find(entry);
    const bool is_same = output != (*system)->outputs.end() && output->second.text == span.output;
    return is_same ? SpanState::current : SpanState::outdated;
}

bool NoteFilter::keeps(const TaggedSpan& span) const {
    return (!category || span.category == *category) && (!system || span.system == *system);
}

std::set<EntryId> entries_noted(const Notebook& notebook, const NoteFilter& filter) {
    const bool needs_span = filter.has_span || filter.category || filter.system;
    const auto is_kept = [&filter](const TaggedSpan& span) { return filter.keeps(span); };
    std::set<EntryId> found;
    for (const auto& [entry, notes] : notebook.entries) {
        if ((!filter.is_starred || notes.is_starred) && (!filter.has_note || !notes.note.empty()) &&
            (!needs_span || std::ranges::any_of(notes.spans, is_kept))) {
            found.insert(entry);
        }
    }
    return found;
}

} // namespace verbena

// What users note while they read outputs: stars, notes, and spans tagged with their own error categories.
#pragma once

#include "project/item.h"
#include "project/system.h"
#include "text/text_range.h"

#include <memory>
#include <set>
#include <span>

namespace verbena {

struct ErrorCategory {
    std::string name;
    std::string description;

    bool operator==(const ErrorCategory&) const = default;
};

struct TaggedSpan {
    std::string system;
    std::string language;
    /// The whole output as it was tagged, so that the span outlives it.
    std::string output;
    TextRange range;
    std::string category;
    std::string comment;

    std::string_view text() const { return range.of(output); }
    bool is_of(const System& other) const { return system == other.name && language == other.language; }
    bool operator==(const TaggedSpan&) const = default;
};

struct EntryNotes {
    bool is_starred = false;
    std::string note;
    /// By language, system and place. They may overlap.
    std::vector<TaggedSpan> spans;

    bool empty() const { return !is_starred && note.empty() && spans.empty(); }
    bool operator==(const EntryNotes&) const = default;
};

struct Notebook {
    /// By name.
    std::vector<ErrorCategory> categories;
    /// None is empty. A deleted entry keeps its notes, in case it comes back.
    std::map<EntryId, EntryNotes> entries;

    /// Empty notes for an entry that has none.
    const EntryNotes& of(EntryId entry) const;
};

/// From `project.writings(ItemKind::notes)`. Read it again when a `Difference` has writings of that kind.
Notebook read_notebook(const Writings& writings);

/// The entry whose notes a `Difference` names, if it names any.
std::optional<EntryId> entry_noted_in(const ItemKey& writing);

/// A span follows its system's renaming. It is `outdated` while the system says something else for the entry, and
/// `orphaned` while there is no such system.
enum class SpanState : std::uint8_t { current, outdated, orphaned };
template <>
inline constexpr std::array enum_names<SpanState>{"current", "outdated", "orphaned"};

SpanState state_of(const TaggedSpan& span, EntryId entry, std::span<const std::shared_ptr<const System>> systems);

/// An entry must pass every part that is set. A category and a system ask for one span that has both.
struct NoteFilter {
    bool is_starred = false;
    bool has_note = false;
    bool has_span = false;
    std::optional<std::string> category;
    std::optional<std::string> system;

    bool keeps(const TaggedSpan& span) const;
    bool operator==(const NoteFilter&) const = default;
};

/// For `Filters::ids`. The default filter finds every entry with a star, a note or a span.
std::set<EntryId> entries_noted(const Notebook& notebook, const NoteFilter& filter);

} // namespace verbena

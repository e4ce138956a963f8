// A notebook's spans and notes, listed and counted.
#pragma once

#include "notes/notebook.h"
#include "reports/table.h"

namespace verbena {

/// The notes on some entries, and the spans there of one language. Deleted entries are left out.
struct NoteListing {
    struct Span {
        TaggedSpan span;
        SpanState state{};
    };
    struct Noted {
        EntryId id{};
        std::size_t position = 0;
        bool is_starred = false;
        std::string note;
        std::vector<Span> spans;
    };

    std::vector<ErrorCategory> categories;
    /// The names of the language's systems.
    std::vector<std::string> systems;
    /// In the corpus's order.
    std::vector<Noted> entries;

    /// The entry of each current span of this system and category, so an entry can come more than once.
    std::vector<EntryId> tagged(std::string_view system, std::string_view category) const;
};

struct NoteChoice {
    /// By default, all.
    std::optional<std::string> language;
    NoteFilter filter;
    /// Only the entries at these positions, which ascend.
    std::optional<std::vector<std::size_t>> positions;
};

NoteListing list_notes(const Notebook& notebook, std::span<const Entry> corpus,
                       std::span<const std::shared_ptr<const System>> systems, const NoteChoice& choice);

class Ranking;
/// For a report: the notes on the ranking's entries, with the spans of its systems and of those that are gone.
NoteListing notes_within(const Ranking& ranking, const Notebook& notebook, std::span<const Entry> corpus,
                         std::span<const std::shared_ptr<const System>> systems);

/// The spans counted by system, the spans themselves, and the stars and notes, as far as there are any.
std::vector<ReportTable> note_tables(const NoteListing& listing);

} // namespace verbena

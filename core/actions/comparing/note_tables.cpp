#include "actions/comparing/note_tables.h"

#include "actions/comparing/table_wording.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

bool counts_for(const NoteListing::Span& listed, std::string_view system, std::string_view category) {
    return listed.state == SpanState::current && listed.span.system == system && listed.span.category == category;
}

std::size_t characters_before(const TaggedSpan& span, std::size_t offset) {
    return to_code_points(std::string_view(span.output).substr(0, offset)).size();
}

/// A row for each system and a column for each category. Only current spans count; a note tells of the others.
ReportTable span_counts_table(const NoteListing& listing) {
    ReportTable table{.title = worded(phrase("Tagged spans by system")), .columns = {{.title = "System"}}};
    for (const ErrorCategory& category : listing.categories) {
        table.columns.push_back({.title = category.name, .decimals = 0});
        if (!category.description.empty()) {
            table.notes.push_back(fmt::format("{}: {}", category.name, category.description));
        }
    }
    table.columns.push_back({.title = "All", .decimals = 0});
    for (const std::string& system : listing.systems) {
        std::vector<ReportCell>& row = table.rows.emplace_back(1, text_cell(system));
        std::size_t all = 0;
        for (const ErrorCategory& category : listing.categories) {
            const std::size_t count = listing.tagged(system, category.name).size();
            row.push_back(count_cell(count));
            all += count;
        }
        row.push_back(count_cell(all));
    }
    std::ptrdiff_t left_out = 0;
    for (const NoteListing::Noted& entry : listing.entries) {
        left_out +=
            std::ssize(entry.spans) - std::ranges::count(entry.spans, SpanState::current, &NoteListing::Span::state);
    }
    if (left_out > 0) {
        table.notes.push_back(
            worded(phrase("Spans not counted, because their output has changed or gone: %1."), left_out));
    }
    return table;
}

/// A row for each span.
ReportTable spans_table(const NoteListing& listing) {
    ReportTable table{.title = worded(phrase("Tagged spans")),
                      .columns = {{.title = "Entry", .decimals = 0},
                                  {.title = "System"},
                                  {.title = "Language"},
                                  {.title = "Category"},
                                  {.title = "Span"},
                                  {.title = "Start", .decimals = 0},
                                  {.title = "End", .decimals = 0},
                                  {.title = "State"},
                                  {.title = "Comment"},
                                  {.title = "Output"}}};
    for (const NoteListing::Noted& entry : listing.entries) {
        for (const auto& [span, state] : entry.spans) {
            table.rows.push_back({count_cell(entry.position + 1), text_cell(span.system), text_cell(span.language),
                                  text_cell(span.category), text_cell(std::string(span.text())),
                                  count_cell(characters_before(span, span.range.begin)),
                                  count_cell(characters_before(span, span.range.end)),
                                  text_cell(std::string(name_of(state))), text_cell(span.comment),
                                  text_cell(span.output)});
        }
    }
    return table;
}

/// A row for each entry with a star or a note.
ReportTable notes_table(const NoteListing& listing) {
    ReportTable table{.title = worded(phrase("Stars and notes")),
                      .columns = {{.title = "Entry", .decimals = 0}, {.title = "Starred"}, {.title = "Note"}}};
    for (const NoteListing::Noted& entry : listing.entries) {
        if (entry.is_starred || !entry.note.empty()) {
            table.rows.push_back(
                {count_cell(entry.position + 1), text_cell(entry.is_starred ? "yes" : ""), text_cell(entry.note)});
        }
    }
    return table;
}

} // namespace

std::vector<EntryId> NoteListing::tagged(std::string_view system, std::string_view category) const {
    std::vector<EntryId> ids;
    for (const Noted& entry : entries) {
        for (const Span& listed : entry.spans) {
            if (counts_for(listed, system, category)) {
                ids.push_back(entry.id);
            }
        }
    }
    return ids;
}

NoteListing list_notes(const Notebook& notebook, std::span<const Entry> corpus,
                       std::span<const std::shared_ptr<const System>> systems, const NoteChoice& choice) {
    const auto is_chosen = [&choice](const std::string& language) {
        return !choice.language || language == *choice.language;
    };
    NoteListing listing{.categories = notebook.categories};
    std::erase_if(listing.categories, [&](const ErrorCategory& category) {
        return choice.filter.category && category.name != *choice.filter.category;
    });
    for (const auto& system : systems) {
        if (is_chosen(system->language) && system->name == choice.filter.system.value_or(system->name) &&
            std::ranges::count(listing.systems, system->name) == 0) {
            listing.systems.push_back(system->name);
        }
    }

    const std::set<EntryId> found = entries_noted(notebook, choice.filter);
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        const EntryId id = corpus[position].id;
        if (!found.contains(id) || (choice.positions && !std::ranges::binary_search(*choice.positions, position))) {
            continue;
        }
        const EntryNotes& notes = notebook.of(id);
        NoteListing::Noted noted{.id = id, .position = position, .is_starred = notes.is_starred, .note = notes.note};
        for (const TaggedSpan& span : notes.spans) {
            if (is_chosen(span.language) && choice.filter.keeps(span)) {
                noted.spans.push_back({.span = span, .state = state_of(span, id, systems)});
            }
        }
        if (noted.is_starred || !noted.note.empty() || !noted.spans.empty()) {
            listing.entries.push_back(std::move(noted));
        }
    }
    return listing;
}

NoteListing notes_within(const Ranking& ranking, const Notebook& notebook, std::span<const Entry> corpus,
                         std::span<const std::shared_ptr<const System>> systems) {
    const Scoreboard& board = ranking.board();
    std::vector<std::size_t> positions;
    std::ranges::transform(ranking.segments(), std::back_inserter(positions),
                           [&board](std::size_t segment) { return board.positions[segment]; });
    NoteListing listing =
        list_notes(notebook, corpus, systems, {.language = board.request.language, .positions = positions});
    std::erase_if(listing.systems, [&board](const std::string& name) { return !board.index_of(name); });
    for (NoteListing::Noted& entry : listing.entries) {
        std::erase_if(entry.spans, [&board](const NoteListing::Span& listed) {
            return listed.state != SpanState::orphaned && !board.index_of(listed.span.system);
        });
    }
    return listing;
}

std::vector<ReportTable> note_tables(const NoteListing& listing) {
    std::vector<ReportTable> tables;
    if (ReportTable spans = spans_table(listing); !spans.rows.empty()) {
        tables = {span_counts_table(listing), std::move(spans)};
    }
    if (ReportTable notes = notes_table(listing); !notes.rows.empty()) {
        tables.push_back(std::move(notes));
    }
    return tables;
}

} // namespace verbena

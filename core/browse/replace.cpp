#include "browse/replace.h"

#include "editing/entry_edits.h"

#include <unordered_map>

namespace verbena {
namespace {

/// Makes an entry's rows by the same edits as the user's own, which refuse what a corpus cannot hold.
Entry with_replacements(const Entry& original, std::span<const Replacement* const> rows) {
    Entry draft = original;
    for (const Replacement* row : rows) {
        std::string* text = editable_at(draft, row->place);
        if (text == nullptr || *text != row->before) {
            throw Error(phrase("Entry %1 has changed since the preview, so nothing was replaced; search again."),
                        row->position + 1);
        }
        *text = row->after.text;
    }

    Entry entry = original;
    edit_triples(entry, draft.triples);
    for (const Replacement* row : rows) {
        const std::size_t index = row->place.index;
        if (row->place.area == Area::link) {
            edit_link(entry.links, index, draft.links[index]);
        } else if (row->place.area == Area::dbpedia_link) {
            edit_link(entry.dbpedia_links, index, draft.dbpedia_links[index]);
        } else if (row->place.area == Area::text) {
            const Text before = entry.texts[index];
            const std::size_t place = edit_text(entry, index, row->after.text);
            // Nobody has checked a stale text against the triples, so a new apostrophe does not make it fresh.
            if (original.texts[index].is_stale) {
                entry.texts[place].is_stale = before.is_stale;
                entry.texts[place].written_for = before.written_for;
            }
        }
    }
    return entry;
}

std::optional<Message> objection_to(const Replacement& row, const Entry& entry) {
    try {
        with_replacements(entry, std::array{&row});
        return std::nullopt;
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

std::vector<Replacement> preview_replacements(const Snapshot& snapshot, const ReplaceRequest& request,
                                              const Monitor& monitor) {
    if (request.find.empty()) {
        throw Error(phrase("There is nothing to find; give the text that is to be replaced."));
    }
    const Pattern pattern{
        .text = request.find, .exact = request.exact, .whole_words = request.whole_words, .regex = request.regex};
    Matcher matcher(pattern);
    Scope scope = request.scope;
    scope.labels = false;
    scope.outputs = false;

    std::vector<Replacement> rows;
    std::vector<Passage> passages;
    const std::vector<std::size_t> positions = filter_entries(snapshot, request.filters, monitor);
    Watchdog watchdog(pattern, monitor);
    for (const std::size_t position : positions) {
        watchdog.check();
        const Entry& entry = (*snapshot.corpus)[position];
        list_passages(entry, {}, scope, passages);
        for (const Passage& passage : passages) {
            // Its correction has taken its place, and is offered instead.
            if (passage.place.area == Area::text && correction_of(entry, passage.place.index)) {
                continue;
            }
            ReplacedText after = matcher.replace_in(passage.text, request.replacement);
            if (after.text != passage.text) {
                rows.push_back({.entry = entry.id,
                                .position = position,
                                .place = passage.place,
                                .language = std::string(passage.language),
                                .before = std::string(passage.text),
                                .after = std::move(after)});
            }
        }
    }
    for (Replacement& row : rows) {
        monitor.throw_if_stopped();
        row.objection = objection_to(row, (*snapshot.corpus)[row.position]);
    }
    return rows;
}

ChangeSet replacement_changes(std::span<const Entry> corpus, std::span<const Replacement> kept) {
    std::unordered_map<EntryId, std::vector<const Replacement*>> by_entry;
    for (const Replacement& row : kept) {
        if (!row.objection) {
            by_entry[row.entry].push_back(&row);
        }
    }
    ChangeSet change_set{.title = Message(phrase("Replace"))};
    for (const Entry& entry : corpus) {
        if (const auto rows = by_entry.extract(entry.id)) {
            change_set.changes.emplace_back(PutEntry{.entry = with_replacements(entry, rows.mapped())});
        }
    }
    if (!by_entry.empty()) {
        throw Error(phrase("Entry %1 was deleted since the preview, so nothing was replaced; search again."),
                    by_entry.begin()->second.front()->position + 1);
    }
    return change_set;
}

} // namespace verbena

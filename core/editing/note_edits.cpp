#include "editing/note_edits.h"

#include "editing/entry_edits.h"
#include "notes/note_records.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

const Writings& note_writings(const Project& project) {
    return project.writings(ItemKind::notes);
}

std::optional<ErrorCategory> find_error_category(const Notebook& notebook, std::string_view name) {
    const auto lowered = [](const ErrorCategory& category) { return to_lower(category.name); };
    const auto found = std::ranges::find(notebook.categories, to_lower(clean_text(name)), lowered);
    return found != notebook.categories.end() ? std::optional(*found) : std::nullopt;
}

std::string clean_category_name(std::string_view name) {
    std::string cleaned = clean_text(name);
    if (cleaned.empty()) {
        throw Error(phrase("An error category needs a name."));
    }
    return cleaned;
}

ErrorCategory known_or_new_category(const Project& project, std::string_view name) {
    return find_error_category(read_notebook(note_writings(project)), name)
        .value_or(ErrorCategory{.name = clean_category_name(name)});
}

const std::string& output_to_tag(const System& system, EntryId entry) {
    const auto output = system.outputs.find(entry);
    if (output == system.outputs.end()) {
        throw Error(phrase("%1 has no output for this entry."), system.name);
    }
    return output->second.text;
}

TextRange range_to_tag(std::string_view output, TextRange range) {
    const auto is_between_characters = [output](std::size_t offset) {
        return offset <= output.size() && find_invalid_utf8(output.substr(0, offset)) == std::string_view::npos;
    };
    const bool fits = range.begin < range.end && is_between_characters(range.begin) && is_between_characters(range.end);
    const std::string_view text = fits ? trim(range.of(output)) : std::string_view();
    if (text.empty()) {
        throw Error(phrase("Choose some words of the output to tag."));
    }
    const auto begin = static_cast<std::size_t>(text.data() - output.data());
    return {.begin = begin, .end = begin + text.size()};
}

} // namespace

ChangeSet star_entries(const Project& project, std::span<const EntryId> entries, bool is_starred) {
    ChangeSet change_set{.title = Message(is_starred ? phrase("Add star") : phrase("Remove star"))};
    for (const EntryId entry : entries) {
        EntryNotes notes = read_entry_notes(note_writings(project), entry);
        notes.is_starred = is_starred;
        change_set.changes.emplace_back(put_entry_notes(entry, std::move(notes)));
    }
    return change_set;
}

ChangeSet write_note(const Project& project, EntryId entry, std::string_view note) {
    EntryNotes notes = read_entry_notes(note_writings(project), entry);
    notes.note = clean_text(note);
    return {.title = Message(notes.note.empty() ? phrase("Remove note") : phrase("Edit note")),
            .changes = {put_entry_notes(entry, std::move(notes))}};
}

TextRange find_words_to_tag(const System& system, EntryId entry, std::string_view words,
                            std::optional<std::size_t> occurrence) {
    const std::string& output = output_to_tag(system, entry);
    std::vector<TextRange> found;
    for (std::size_t at = output.find(words); !words.empty() && at != std::string::npos;
         at = output.find(words, at + 1)) {
        found.push_back({.begin = at, .end = at + words.size()});
    }
    const auto is_whole = [&output](TextRange range) { return is_whole_words(output, range); };
    if (std::ranges::any_of(found, is_whole)) {
        std::erase_if(found, std::not_fn(is_whole));
    }
    if (found.empty()) {
        throw Error(phrase("The output of %1 lacks \"%2\"; it reads: %3"), system.name, words, output);
    }
    if (occurrence ? *occurrence == 0 || *occurrence > found.size() : found.size() > 1) {
        throw Error(phrase("Say which \"%1\" of the output to tag with --occurrence, from 1 to %2."), words,
                    found.size());
    }
    return found[occurrence.value_or(1) - 1];
}

ChangeSet tag_span(const Project& project, EntryId entry, const System& system, const SpanTag& tag) {
    const std::string& output = output_to_tag(system, entry);
    const ErrorCategory category = known_or_new_category(project, tag.category);
    const TaggedSpan span{.system = system.name,
                          .language = system.language,
                          .output = output,
                          .range = range_to_tag(output, tag.range),
                          .category = category.name,
                          .comment = clean_text(tag.comment)};

    EntryNotes notes = read_entry_notes(note_writings(project), entry);
    std::erase_if(notes.spans, [&span](TaggedSpan other) {
        other.comment = span.comment;
        return other == span;
    });
    notes.spans.push_back(span);
    return {.title = Message(phrase("Tag as %1"), category.name),
            .changes = {put_category_record(category), put_entry_notes(entry, std::move(notes))}};
}

ChangeSet remove_spans(const Project& project, EntryId entry, std::span<const TaggedSpan> spans) {
    EntryNotes notes = read_entry_notes(note_writings(project), entry);
    std::erase_if(notes.spans, [spans](const TaggedSpan& span) { return std::ranges::count(spans, span) > 0; });
    return {.title = Message(phrase("Remove tag")), .changes = {put_entry_notes(entry, std::move(notes))}};
}

ChangeSet put_error_category(const Project& project, const ErrorCategory& category) {
    ErrorCategory stored = known_or_new_category(project, category.name);
    stored.description = clean_text(category.description);
    return {.title = Message(phrase("Define %1"), stored.name), .changes = {put_category_record(stored)}};
}

ChangeSet rename_error_category(const Project& project, std::string_view category, std::string_view name) {
    const Notebook notebook = read_notebook(note_writings(project));
    const ErrorCategory before = error_category_named(notebook, category);
    const std::optional<ErrorCategory> taken = find_error_category(notebook, name);
    const ErrorCategory after =
        taken && taken != before ? *taken
                                 : ErrorCategory{.name = clean_category_name(name), .description = before.description};
    ChangeSet change_set{.title = Message(phrase("Rename %1"), before.name)};
    if (after != before) {
        change_set.changes = edit_all_spans(note_writings(project), [&](std::vector<TaggedSpan>& spans) {
            for (TaggedSpan& span : spans) {
                span.category = span.category == before.name ? after.name : span.category;
            }
        });
        change_set.changes.emplace_back(remove_category_record(before.name));
        change_set.changes.emplace_back(put_category_record(after));
    }
    return change_set;
}

ChangeSet remove_error_category(const Project& project, std::string_view category) {
    const std::string name = error_category_named(read_notebook(note_writings(project)), category).name;
    std::vector<Change> changes = edit_all_spans(note_writings(project), [&name](std::vector<TaggedSpan>& spans) {
        std::erase_if(spans, [&name](const TaggedSpan& span) { return span.category == name; });
    });
    changes.emplace_back(remove_category_record(name));
    return {.title = Message(phrase("Remove %1"), name), .changes = std::move(changes)};
}

ErrorCategory error_category_named(const Notebook& notebook, std::string_view name) {
    if (const std::optional<ErrorCategory> found = find_error_category(notebook, name)) {
        return *found;
    }
    if (notebook.categories.empty()) {
        throw Error(phrase("The project has no error categories yet; tag a span with one first."));
    }
    std::vector<std::string> names;
    std::ranges::transform(notebook.categories, std::back_inserter(names), &ErrorCategory::name);
    throw Error(phrase("The project has no error category \"%1\"; it has %2."), name,
                fmt::to_string(fmt::join(names, ", ")));
}

} // namespace verbena

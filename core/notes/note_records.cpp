#include "notes/note_records.h"

#include "base/json.h"
#include "base/number_parsing.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::string_view entry_prefix = "entry/";
constexpr std::string_view category_prefix = "category/";

std::string writing_name(EntryId entry) {
    return fmt::format("{}{:016x}", entry_prefix, static_cast<std::uint64_t>(entry));
}

EntryId entry_of_writing(std::string_view name) {
    return EntryId{parse_hexadecimal(name.substr(entry_prefix.size())).value_or(0)};
}

TaggedSpan parse_span(const Json& json) {
    TaggedSpan span{.system = json.at("system"),
                    .language = json.at("language"),
                    .output = json.at("output"),
                    .category = json.at("category"),
                    .comment = json.at("comment")};
    span.range.end = std::min(json.at("end").get<std::size_t>(), span.output.size());
    span.range.begin = std::min(json.at("begin").get<std::size_t>(), span.range.end);
    return span;
}

EntryNotes parse_notes(const std::string& name, const std::string& text) try {
    const Json json = Json::parse(text);
    EntryNotes notes{.is_starred = json.at("starred"), .note = json.at("note")};
    std::ranges::transform(json.at("spans"), std::back_inserter(notes.spans), parse_span);
    return notes;
} catch (const Json::exception& exception) {
    throw Error(phrase("The project's notes on %1 are damaged (%2); restore a backup."), name, reason_of(exception));
}

std::string spell_notes(const EntryNotes& notes) {
    Json spans = Json::array();
    for (const TaggedSpan& span : notes.spans) {
        spans.push_back({{"system", span.system},
                         {"language", span.language},
                         {"output", span.output},
                         {"begin", span.range.begin},
                         {"end", span.range.end},
                         {"category", span.category},
                         {"comment", span.comment}});
    }
    return Json{{"starred", notes.is_starred}, {"note", notes.note}, {"spans", spans}}.dump();
}

} // namespace

Notebook read_notebook(const Writings& writings) {
    Notebook notebook;
    std::map<std::string, std::string> descriptions;
    for (const auto& [name, text] : writings) {
        if (name.starts_with(category_prefix)) {
            descriptions[name.substr(category_prefix.size())] = text;
        } else if (name.starts_with(entry_prefix)) {
            const EntryNotes& notes = notebook.entries[entry_of_writing(name)] = parse_notes(name, text);
            // One writer may have used a category while another removed it.
            for (const TaggedSpan& span : notes.spans) {
                descriptions.try_emplace(span.category);
            }
        }
    }
    for (auto& [name, description] : descriptions) {
        notebook.categories.push_back({.name = name, .description = std::move(description)});
    }
    return notebook;
}

std::optional<EntryId> entry_noted_in(const ItemKey& writing) {
    const bool is_of_entry = writing.kind == ItemKind::notes && writing.name.starts_with(entry_prefix);
    return is_of_entry ? std::optional(entry_of_writing(writing.name)) : std::nullopt;
}

EntryNotes read_entry_notes(const Writings& writings, EntryId entry) {
    const auto found = writings.find(writing_name(entry));
    return found != writings.end() ? parse_notes(found->first, found->second) : EntryNotes();
}

std::optional<EntryId> entry_noted_in(std::string_view name) {
    return name.starts_with(entry_prefix) ? std::optional(entry_of_writing(name)) : std::nullopt;
}

PutWriting put_entry_notes(EntryId entry, EntryNotes notes) {
    const auto place = [](const TaggedSpan& span) {
        return std::tie(span.language, span.system, span.range, span.category, span.output, span.comment);
    };
    std::ranges::sort(notes.spans, {}, place);
    notes.spans.erase(std::ranges::unique(notes.spans).begin(), notes.spans.end());
    return {.kind = ItemKind::notes,
            .name = writing_name(entry),
            .text = notes.empty() ? std::nullopt : std::optional(spell_notes(notes))};
}

PutWriting put_category_record(const ErrorCategory& category) {
    PutWriting record = remove_category_record(category.name);
    record.text = category.description;
    return record;
}

PutWriting remove_category_record(std::string_view name) {
    return {.kind = ItemKind::notes, .name = fmt::format("{}{}", category_prefix, name)};
}

std::vector<Change> edit_all_spans(const Writings& writings,
                                   const std::function<void(std::vector<TaggedSpan>&)>& edit) {
    std::vector<Change> changes;
    for (const auto& [entry, before] : read_notebook(writings).entries) {
        EntryNotes notes = before;
        edit(notes.spans);
        if (notes != before) {
            changes.emplace_back(put_entry_notes(entry, std::move(notes)));
        }
    }
    return changes;
}

} // namespace verbena

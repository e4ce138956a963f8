#include "teams/working_copy.h"

#include "base/hash.h"
#include "corpus/text_sources.h"
#include "editing/entry_edits.h"
#include "project/log.h"
#include "review/review_edits.h"
#include "text/language.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

std::string source_lid(const Entry& entry, const TextKey& key) {
    const std::optional<std::size_t> index = index_of(entry, key);
    if (!index) {
        return {};
    }
    const Text& text = entry.texts[*index];
    const Text& current = current_text(entry, *index);
    return stated_source(entry, current) == stated_source(entry, text) ? text.source : current.source;
}

/// The text and its corrections.
bool belongs_to(const Text& text, const TextKey& key) {
    return text.language == key.language && (text.lid == key.lid || text.corrects == key.lid);
}

void put_source_lid(Entry& entry, const TextKey& key, const std::string& lid) {
    for (Text& text : entry.texts) {
        if (belongs_to(text, key)) {
            text.source = lid;
        }
    }
}

std::size_t add_shared_text(Entry& entry, const SharedKey& key) {
    // Corrections take whichever lid is free in their own copy of the project.
    for (Text& text : entry.texts) {
        if (text.language == key.language && text.lid == key.name) {
            text.lid = unused_lid(entry);
        }
    }
    entry.texts.push_back({.language = key.language, .lid = key.name, .layer = key.detail});
    return entry.texts.size() - 1;
}

/// Only a person's rejection is shared, and an approval is about the words, whatever has become of the triples.
ReviewVerdict shared_verdict(const Text& current, const Review& review) {
    if (current.rejection == Rejection::manual) {
        return ReviewVerdict::rejected;
    }
    const bool has_lapsed = review.verdict == ReviewVerdict::approved && review.words != stable_hash(current.content);
    return has_lapsed ? ReviewVerdict::none : review.verdict;
}

/// A person's rejection takes the place of the filter's, which then only the history knows of.
bool is_doubted_by_filter(const Project& project, const Text& text, const TextKey& key) {
    if (text.rejection != Rejection::manual) {
        return text.rejection == Rejection::filter;
    }
    for (const EntryVersion& version : project.history_of(key.entry)) {
        const std::optional<std::size_t> index = version.entry ? index_of(*version.entry, key) : std::nullopt;
        if (version.entry && index && version.entry->texts[*index].rejection != Rejection::manual) {
            return version.entry->texts[*index].rejection == Rejection::filter;
        }
    }
    return false;
}

void set_written_for(Entry& entry, std::size_t index, std::uint64_t facts) {
    Text& current = entry.texts[static_cast<std::size_t>(&current_text(entry, index) - entry.texts.data())];
    current.is_stale = facts != hash_of_facts(entry.triples);
    current.written_for = current.is_stale ? facts : 0;
}

} // namespace

const Entry* WorkingCopy::find(EntryId id) const {
    if (const auto edited = entries_.find(id); edited != entries_.end()) {
        return &edited->second;
    }
    const std::optional<std::size_t> position = project_->position_of(id);
    return position ? &project_->corpus()[*position] : nullptr;
}

Review WorkingCopy::review_of(const TextKey& key) const {
    const auto edited = reviews_.find(key);
    return edited != reviews_.end() ? edited->second : read_review(project_->writings(ItemKind::review), key);
}

Entry& WorkingCopy::edit_entry(EntryId id) {
    return entries_.try_emplace(id, *find(id)).first->second;
}

Review& WorkingCopy::edit_review(const TextKey& key) {
    return reviews_.try_emplace(key, review_of(key)).first->second;
}

Version WorkingCopy::read(const SharedKey& key) const {
    if (const std::optional<ItemKey> writing = writing_of(key)) {
        if (const auto edited = writings_.find(*writing); edited != writings_.end()) {
            return {.words = edited->second};
        }
        const Writings& stored = project_->writings(writing->kind);
        return {.words = stored.contains(writing->name) ? stored.at(writing->name) : ""};
    }
    const TextKey text = key.text();
    switch (key.kind) {
    case SharedKind::triples:
        return {.words = spell_shared_triples(find(text.entry)->triples)};
    case SharedKind::source:
        return {.words = source_lid(*find(text.entry), text)};
    case SharedKind::comment:
        return {.words = review_of(text).comments[key.detail]};
    default:
        return read_text(key);
    }
}

void WorkingCopy::write(const SharedKey& key, const Version& version, const std::string& author) {
    const TextKey text = key.text();
    if (version == read(key)) {
        return;
    }
    if (const std::optional<ItemKey> writing = writing_of(key)) {
        writings_[*writing] = version.words;
    } else if (key.kind == SharedKind::triples) {
        edit_triples(edit_entry(text.entry), triples_spelled_by(version.words));
    } else if (key.kind == SharedKind::source) {
        put_source_lid(edit_entry(text.entry), text, version.words);
    } else if (key.kind == SharedKind::text) {
        write_text(key, version, author);
    } else if (version.words.empty()) {
        edit_review(text).comments.erase(key.detail);
    } else {
        edit_review(text).comments[key.detail] = version.words;
    }
}

Version WorkingCopy::read_text(const SharedKey& key) const {
    const Entry& entry = *find(key.text().entry);
    const std::optional<std::size_t> index = index_of(entry, key.text());
    if (!index || is_blank(entry.texts[*index].content)) {
        return {};
    }
    const Text& current = current_text(entry, *index);
    return {.words = current.content,
            .verdict = shared_verdict(current, review_of(key.text())),
            .facts = current.is_stale ? current.written_for : hash_of_facts(entry.triples)};
}

void WorkingCopy::write_text(const SharedKey& key, const Version& version, const std::string& author) {
    const TextKey text = key.text();
    Entry& entry = edit_entry(text.entry);
    if (version.words.empty()) {
        std::erase_if(entry.texts, [&text](const Text& other) { return belongs_to(other, text); });
        return;
    }
    const std::optional<std::size_t> found = index_of(entry, text);
    const std::size_t index = found ? *found : add_shared_text(entry, key);
    // Translations point at an English text, and would not follow it to a correction.
    const bool is_source = is_in_language(key.language, source_language) && key.detail.empty();
    if (is_blank(entry.texts[index].content) || (is_source && !correction_of(entry, index))) {
        entry.texts[index].content = version.words;
    }
    const bool was_filtered =
        version.verdict != ReviewVerdict::rejected && is_doubted_by_filter(*project_, entry.texts[index], text);
    apply_text_edit(entry, edit_review(text), {.text = text, .words = version.words, .verdict = version.verdict},
                    author);
    const std::size_t place = index_of(entry, text).value();
    // The filter judged the machine's words, so its rejection waits behind a correction, which may yet be taken back.
    if (was_filtered && (version.verdict == ReviewVerdict::none || correction_of(entry, place))) {
        entry.texts[place].rejection = Rejection::filter;
    }
    set_written_for(entry, place, version.facts);
}

void WorkingCopy::rename_text(const TextKey& key, const std::string& lid) {
    Entry& entry = edit_entry(key.entry);
    const std::size_t index = index_of(entry, key).value();
    for (Text& text : entry.texts) {
        if (corrected_by(entry, text) == index) {
            text.corrects = lid;
        }
        if (stated_source(entry, text) == index) {
            text.source = lid;
        }
    }
    entry.texts[index].lid = lid;
    edit_review({.entry = key.entry, .language = key.language, .lid = lid}) = std::exchange(edit_review(key), {});
}

void WorkingCopy::add_changes_to(ChangeSet& change_set) const {
    for (const auto& [id, entry] : entries_) {
        change_set.changes.emplace_back(PutEntry{.entry = entry});
    }
    for (const auto& [key, review] : reviews_) {
        change_set.changes.emplace_back(put_review(key, review));
    }
    for (const auto& [key, text] : writings_) {
        change_set.changes.emplace_back(
            PutWriting{.kind = key.kind, .name = key.name, .text = text.empty() ? std::nullopt : std::optional(text)});
    }
}

std::string spell_shared_triples(std::span<const Triple> triples) {
    std::string lines;
    for (const Triple& triple : triples) {
        lines += (lines.empty() ? "" : "\n") + replace_all(replace_all(to_text(triple), "\n", "\v"), "\r", "\f");
    }
    return lines;
}

std::vector<Triple> triples_spelled_by(std::string_view lines) {
    std::vector<Triple> triples;
    for (const std::string& line : split_lines(lines)) {
        if (std::optional<Triple> triple = parse_triple(replace_all(replace_all(line, "\v", "\n"), "\f", "\r"))) {
            triples.push_back(std::move(*triple));
        }
    }
    return triples;
}

SharedKey shared_text_key(const Entry& entry, std::size_t index) {
    TextKey key = text_key(entry, index);
    return {.entry = key.entry,
            .kind = SharedKind::text,
            .language = std::move(key.language),
            .name = std::move(key.lid),
            .detail = entry.texts[index].layer};
}

std::optional<ItemKey> writing_of(const SharedKey& key) {
    if (key.kind != SharedKind::term && key.kind != SharedKind::rating) {
        return std::nullopt;
    }
    return ItemKey{.kind = key.kind == SharedKind::term ? ItemKind::glossary : ItemKind::ratings, .name = key.name};
}

} // namespace verbena

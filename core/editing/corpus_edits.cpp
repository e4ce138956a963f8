#include "editing/corpus_edits.h"

#include "corpus/entry_limits.h"
#include "editing/entry_edits.h"

#include <charconv>
#include <random>
#include <set>

namespace verbena {
namespace {

/// Random, so that it is neither another writer's nor that of a deleted entry, which keeps its history and outputs.
EntryId new_entry_id() {
    std::random_device source;
    return EntryId{std::uniform_int_distribution<std::uint64_t>()(source)};
}

/// Counts on from a corpus's highest eid, in its style: `Id8` after `Id7`, and `8` after `7`.
class NewEids {
public:
    explicit NewEids(const Corpus& corpus) {
        for (const Entry& entry : corpus) {
            const std::string_view eid = entry.eid;
            const std::string_view prefix = eid.substr(0, eid.find_last_not_of("0123456789") + 1);
            std::uint32_t number = 0;
            std::from_chars(eid.data() + prefix.size(), eid.data() + eid.size(), number);
            if (number > highest_) {
                highest_ = number;
                prefix_ = prefix;
            }
        }
    }

    std::string next() { return prefix_ + std::to_string(++highest_); }

private:
    std::string prefix_ = "Id";
    std::uint64_t highest_ = 0;
};

std::set<std::size_t> positions_of(const Project& project, std::span<const EntryId> ids) {
    std::set<std::size_t> positions;
    for (const EntryId id : ids) {
        if (const std::optional<std::size_t> position = project.position_of(id)) {
            positions.insert(*position);
        }
    }
    return positions;
}

/// What is past a limit could be exported, but never read again.
void check_entry_limits(const Entry& entry) {
    if (const std::optional<Message> limit = exceeded_limit(entry)) {
        throw Error(phrase("The edit was not saved: %1"), *limit);
    }
}

PutEntry put_as_new(Entry entry, const Corpus& corpus, std::optional<std::size_t> after, NewEids& eids) {
    entry.id = new_entry_id();
    entry.eid = eids.next();
    const bool has_next = after && *after + 1 < corpus.size();
    return {.entry = std::move(entry), .before = has_next ? std::optional(corpus[*after + 1].id) : std::nullopt};
}

} // namespace

ChangeSet change_entries(const Project& project, std::span<const EntryId> ids, Message title,
                         const std::function<void(Entry&)>& edit) {
    ChangeSet change_set{.title = std::move(title)};
    for (const std::size_t position : positions_of(project, ids)) {
        Entry entry = project.corpus()[position];
        edit(entry);
        if (entry != project.corpus()[position]) {
            check_entry_limits(entry);
            change_set.changes.emplace_back(PutEntry{.entry = std::move(entry)});
        }
    }
    return change_set;
}

ChangeSet add_entry(const Project& project, Entry entry, std::optional<EntryId> after) {
    check_entry_limits(entry);
    NewEids eids(project.corpus());
    const std::optional<std::size_t> position = after ? project.position_of(*after) : std::nullopt;
    return {.title = Message(phrase("Add entry")),
            .changes = {put_as_new(std::move(entry), project.corpus(), position, eids)}};
}

ChangeSet duplicate_entries(const Project& project, std::span<const EntryId> ids) {
    const Corpus& corpus = project.corpus();
    NewEids eids(corpus);
    ChangeSet change_set{.title = Message(ids.size() == 1 ? phrase("Duplicate entry") : phrase("Duplicate entries"))};
    for (const std::size_t position : positions_of(project, ids)) {
        change_set.changes.emplace_back(put_as_new(corpus[position], corpus, position, eids));
    }
    return change_set;
}

ChangeSet delete_entries(std::span<const EntryId> ids) {
    ChangeSet change_set{.title = Message(ids.size() == 1 ? phrase("Delete entry") : phrase("Delete entries"))};
    for (const EntryId id : ids) {
        change_set.changes.emplace_back(RemoveEntry{id});
    }
    return change_set;
}

ChangeSet set_category(const Project& project, std::span<const EntryId> ids, std::string_view category) {
    return change_entries(project, ids, Message(phrase("Set category")),
                          [cleaned = clean_text(category)](Entry& entry) { entry.category = cleaned; });
}

ChangeSet set_subset(const Project& project, std::span<const EntryId> ids, Subset subset) {
    return change_entries(project, ids, Message(phrase("Set subset")),
                          [subset](Entry& entry) { entry.subset = subset; });
}

ChangeSet confirm_texts(const Project& project, std::span<const EntryId> ids) {
    return change_entries(project, ids, Message(phrase("Confirm texts")), [](Entry& entry) {
        for (std::size_t index = 0; index < entry.texts.size(); ++index) {
            confirm_text(entry, index);
        }
    });
}

std::vector<EntryId> entries_put_by(const ChangeSet& change_set) {
    std::vector<EntryId> ids;
    for (const Change& change : change_set.changes) {
        if (const auto* put = std::get_if<PutEntry>(&change)) {
            ids.push_back(put->entry.id);
        }
    }
    return ids;
}

} // namespace verbena

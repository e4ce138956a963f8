#include "project/restoring.h"

#include "base/error.h"

#include <algorithm>

namespace verbena {
namespace {

/// `old_rank`, unless a new entry has taken it since; then the place behind that one.
Rank free_rank(std::span<const EntryStamp> stamps, const Rank& old_rank) {
    const auto next = std::ranges::upper_bound(stamps, old_rank, {}, &EntryStamp::rank);
    const bool is_taken = next != stamps.begin() && std::prev(next)->rank == old_rank;
    return is_taken ? rank_between(old_rank, next != stamps.end() ? next->rank : Rank()) : old_rank;
}

} // namespace

std::vector<EntryVersion> entry_versions(const Store& store, EntryId id) {
    std::vector<EntryVersion> versions;
    std::optional<Entry> before;
    for (ItemVersion& stored : store.versions_of(entry_key(id))) {
        std::optional<Entry> entry = stored.record ? std::optional(decode_entry(*stored.record).entry) : std::nullopt;
        versions.push_back(
            {.change_set = std::move(stored.change_set), .entry = entry, .changes = describe_changes(before, entry)});
        before = std::move(entry);
    }
    std::ranges::reverse(versions);
    return versions;
}

std::vector<Item> plan_entry_restore(const Store& store, const Contents& contents, EntryId id, Revision revision) {
    const std::vector<ItemVersion> versions = store.versions_of(entry_key(id));
    const auto later = std::ranges::upper_bound(versions, revision, {},
                                                [](const ItemVersion& version) { return version.change_set.revision; });
    if (later == versions.begin() || !std::prev(later)->record) {
        throw Error(phrase("The entry was not in the project at revision %1; choose another from its history."),
                    revision);
    }
    EntryRecord old = decode_entry(*std::prev(later)->record);
    const std::optional<std::size_t> position = contents.position_of(id);
    if (position && contents.corpus()[*position] == old.entry) {
        return {};
    }
    // The old stamp's revision stays, so outputs that were made for that version are up to date again.
    old.stamp.rank = position ? contents.stamps()[*position].rank : free_rank(contents.stamps(), old.stamp.rank);
    return {{.key = entry_key(id), .record = encode_entry(old.entry, old.stamp)}};
}

std::vector<Item> plan_full_restore(std::vector<Item> current, std::vector<Item> wanted) {
    std::map<ItemKey, std::optional<std::string>> unwanted;
    for (Item& item : current) {
        unwanted.emplace(std::move(item.key), std::move(item.record));
    }
    std::vector<Item> items;
    for (Item& item : wanted) {
        const auto there = unwanted.extract(item.key);
        if (there.empty() || there.mapped() != item.record) {
            items.push_back(std::move(item));
        }
    }
    for (const auto& [key, record] : unwanted) {
        items.push_back({.key = key});
    }
    return items;
}

} // namespace verbena

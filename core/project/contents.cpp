#include "project/contents.h"

#include "corpus/source_file.h"

#include <algorithm>
#include <utility>

namespace verbena {

void Contents::take_in(std::span<const Item> items, Difference& difference) {
    std::vector<const Item*> entries;
    for (const Item& item : items) {
        switch (item.key.kind) {
        case ItemKind::entry:
            entries.push_back(&item);
            break;
        case ItemKind::system:
            take_in_system(item);
            difference.systems = true;
            break;
        case ItemKind::source:
            take_in_source(item);
            break;
        default:
            take_in_writing(item);
            difference.writings.push_back(item.key);
        }
    }
    if (!entries.empty()) {
        take_in_entries(entries, difference);
    }
}

std::optional<std::size_t> Contents::position_of(EntryId id) const {
    const auto found = ranks_.find(id);
    return found != ranks_.end() ? std::optional(position_of_rank(found->second)) : std::nullopt;
}

std::size_t Contents::position_of_rank(const Rank& rank) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(stamps_, rank, {}, &EntryStamp::rank) - stamps_.begin());
}

std::optional<std::size_t> Contents::position_of_system(const ItemKey& key) const {
    const auto found = std::ranges::find(systems_, key, [](const std::shared_ptr<const System>& system) {
        return system_key(system->name, system->language);
    });
    return found != systems_.end() ? std::optional<std::size_t>(found - systems_.begin()) : std::nullopt;
}

void Contents::take_in_entries(std::span<const Item* const> items, Difference& difference) {
    Patch<Entry> entries;
    Patch<EntryStamp> stamps;
    std::vector<EntryRecord> arriving;
    arriving.reserve(items.size());
    for (const Item* item : items) {
        const EntryId id = entry_id(item->key);
        const std::optional<std::size_t> position = position_of(id);
        std::optional<EntryRecord> record =
            item->record ? std::optional(decode_with_sources(*item->record)) : std::nullopt;
        difference.entries.push_back(id);
        if (position && record && record->stamp.rank == stamps_[*position].rank) {
            entries.replaced.push_back({.position = *position, .value = std::move(record->entry)});
            stamps.replaced.push_back({.position = *position, .value = std::move(record->stamp)});
            continue;
        }
        if (position) {
            entries.removed.push_back(*position);
        }
        if (record) {
            arriving.push_back(std::move(*record));
        }
    }

    // Nothing has changed up to here, so a damaged record leaves the contents as they were.
    std::ranges::sort(entries.removed);
    stamps.removed = entries.removed;
    for (const std::size_t position : entries.removed) {
        ranks_.erase(corpus()[position].id);
    }
    std::ranges::sort(arriving, {}, [](const EntryRecord& record) -> const Rank& { return record.stamp.rank; });
    entries.inserted.reserve(arriving.size());
    for (EntryRecord& record : std::exchange(arriving, {})) {
        const std::size_t position = position_of_rank(record.stamp.rank);
        ranks_.emplace(record.entry.id, record.stamp.rank);
        entries.inserted.push_back({.position = position, .value = std::move(record.entry)});
        stamps.inserted.push_back({.position = position, .value = std::move(record.stamp)});
    }
    difference.entry_list |= !entries.removed.empty() || !entries.inserted.empty();
    corpus_.apply(std::move(entries));
    std::move(stamps).apply_to(stamps_);
}

void Contents::take_in_system(const Item& item) {
    if (const std::optional<std::size_t> position = position_of_system(item.key)) {
        systems_.erase(systems_.begin() + static_cast<std::ptrdiff_t>(*position));
        system_ranks_.erase(system_ranks_.begin() + static_cast<std::ptrdiff_t>(*position));
    }
    if (item.record) {
        SystemRecord record = decode_system(*item.record);
        const auto place = std::ranges::upper_bound(system_ranks_, record.rank);
        systems_.insert(systems_.begin() + (place - system_ranks_.begin()),
                        std::make_shared<const System>(std::move(record.system)));
        system_ranks_.insert(place, std::move(record.rank));
    }
}

void Contents::take_in_writing(const Item& item) {
    Writings& writings = writings_.at(static_cast<std::size_t>(item.key.kind));
    writings.erase(item.key.name);
    if (item.record) {
        writings.emplace(item.key.name, *item.record);
    }
}

void Contents::take_in_source(const Item& item) {
    if (item.record) {
        const auto source = std::make_shared<const SourceFile>(decode_source(*item.record));
        sources_[source->id] = source;
    } else {
        std::erase_if(sources_, [&item](const auto& source) { return source_key(source.first) == item.key; });
    }
}

EntryRecord Contents::decode_with_sources(std::string_view record) const {
    EntryRecord decoded = decode_entry(record);
    for (Origin& origin : decoded.entry.provenance.origins) {
        if (const auto source = sources_.find(origin.source); source != sources_.end()) {
            origin.file = source->second;
        }
    }
    return decoded;
}

} // namespace verbena

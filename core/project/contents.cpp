#include "project/contents.h"

#include "base/parallel.h"
#include "corpus/source_file.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace verbena {
namespace {

constexpr std::size_t records_per_block = 512;

/// An entry's record, and where in the corpus it goes.
struct Arrival {
    std::size_t position = 0;
    Rank rank;
    std::string_view record;
};

/// In the order of their ranks, so that neighbours in the corpus are neighbours in memory too.
auto decode_in_order(std::vector<Arrival> arrivals, const Contents::Sources& sources) {
    std::ranges::sort(arrivals, {}, &Arrival::rank);
    std::vector<Patch<Entry>::Placed> entries(arrivals.size());
    std::vector<Patch<EntryStamp>::Placed> stamps(arrivals.size());
    parallel_for((arrivals.size() + records_per_block - 1) / records_per_block, [&](std::size_t block) {
        const std::size_t end = std::min(arrivals.size(), (block + 1) * records_per_block);
        for (std::size_t index = block * records_per_block; index < end; ++index) {
            auto [entry, stamp] = decode_entry(arrivals[index].record);
            for (Origin& origin : entry.provenance.origins) {
                if (const auto source = sources.find(origin.source); source != sources.end()) {
                    origin.file = source->second;
                }
            }
            entries[index] = {.position = arrivals[index].position, .value = std::move(entry)};
            stamps[index] = {.position = arrivals[index].position, .value = std::move(stamp)};
        }
    });
    return std::pair(std::move(entries), std::move(stamps));
}

} // namespace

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
    std::vector<std::size_t> removed;
    std::vector<Arrival> replacing;
    std::vector<Arrival> inserted;
    for (const Item* item : items) {
        difference.entries.push_back(entry_id(item->key));
        const std::optional<std::size_t> position = position_of(difference.entries.back());
        std::optional<Rank> rank = item->record ? std::optional(decode_rank(*item->record)) : std::nullopt;
        const bool stays = position && rank == stamps_[*position].rank;
        if (position && !stays) {
            removed.push_back(*position);
        }
        if (rank) {
            (stays ? replacing : inserted)
                .push_back({.position = position_of_rank(*rank), .rank = std::move(*rank), .record = *item->record});
        }
    }
    std::ranges::sort(removed);
    Patch<Entry> entries{.removed = removed};
    Patch<EntryStamp> stamps{.removed = removed};
    std::tie(entries.replaced, stamps.replaced) = decode_in_order(std::move(replacing), sources_);
    std::tie(entries.inserted, stamps.inserted) = decode_in_order(std::move(inserted), sources_);

    // Nothing has changed up to here, so a damaged record leaves the contents as they were.
    for (const std::size_t position : removed) {
        ranks_.erase(corpus()[position].id);
        census_.remove(corpus()[position]);
    }
    for (const auto& [position, entry] : entries.replaced) {
        census_.remove(corpus()[position]);
        census_.add(entry);
    }
    for (std::size_t index = 0; index < entries.inserted.size(); ++index) {
        ranks_.emplace(entries.inserted[index].value.id, stamps.inserted[index].value.rank);
        census_.add(entries.inserted[index].value);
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

} // namespace verbena

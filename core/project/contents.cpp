#include "project/contents.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace verbena {

void Contents::take_in(std::span<const Item> items, Difference& difference) {
    std::vector<const Item*> entries;
    for (const Item& item : items) {
        switch (item.key.kind) {
        case ItemKind::entry:
            entries.push_back(&item);
            break;
        case ItemKind::prompt:
            prompts_.erase(item.key.name);
            if (item.record) {
                prompts_.emplace(item.key.name, *item.record);
            }
            difference.prompts.push_back(item.key.name);
            break;
        case ItemKind::system:
            take_in_system(item);
            difference.systems = true;
            break;
        }
    }
    if (!entries.empty()) {
        take_in_entries(entries, difference);
    }
}

std::optional<std::size_t> Contents::position_of(EntryId id) const {
    const auto found = positions_.find(id);
    return found != positions_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::size_t> Contents::position_of_system(const ItemKey& key) const {
    const auto found = std::ranges::find(systems_, key, [](const std::shared_ptr<const System>& system) {
        return system_key(system->name, system->language);
    });
    return found != systems_.end() ? std::optional<std::size_t>(found - systems_.begin()) : std::nullopt;
}

void Contents::take_in_entries(std::span<const Item* const> items, Difference& difference) {
    Corpus& corpus = own_corpus();
    std::vector<EntryRecord> arriving;
    std::vector<bool> leaving(corpus.size());
    bool moved = false;
    for (const Item* item : items) {
        const EntryId id = entry_id(item->key);
        const std::optional<std::size_t> position = position_of(id);
        std::optional<EntryRecord> record = item->record ? std::optional(decode_entry(*item->record)) : std::nullopt;
        difference.entries.push_back(id);
        if (position && record && record->stamp.rank == stamps_[*position].rank) {
            corpus[*position] = std::move(record->entry);
            stamps_[*position] = std::move(record->stamp);
            continue;
        }
        moved = true;
        if (position) {
            leaving[*position] = true;
        }
        if (record) {
            arriving.push_back(std::move(*record));
        }
    }
    if (moved) {
        rearrange(std::move(arriving), leaving);
        difference.entry_list = true;
    }
}

void Contents::rearrange(std::vector<EntryRecord> arriving, const std::vector<bool>& leaving) {
    std::ranges::sort(arriving, {}, [](const EntryRecord& record) -> const Rank& { return record.stamp.rank; });
    Corpus old_entries = std::exchange(*corpus_, {});
    std::vector<EntryStamp> old_stamps = std::exchange(stamps_, {});
    corpus_->reserve(old_entries.size() + arriving.size());
    positions_.clear();

    const auto append = [this](Entry& entry, EntryStamp& stamp) {
        positions_.emplace(entry.id, corpus_->size());
        corpus_->push_back(std::move(entry));
        stamps_.push_back(std::move(stamp));
    };
    auto next = arriving.begin();
    for (std::size_t position = 0; position < old_entries.size(); ++position) {
        for (; next != arriving.end() && next->stamp.rank < old_stamps[position].rank; ++next) {
            append(next->entry, next->stamp);
        }
        if (!leaving[position]) {
            append(old_entries[position], old_stamps[position]);
        }
    }
    for (; next != arriving.end(); ++next) {
        append(next->entry, next->stamp);
    }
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

/// The corpus is copied only while somebody holds a snapshot of it.
Corpus& Contents::own_corpus() {
    if (corpus_.use_count() > 1) {
        corpus_ = std::make_shared<Corpus>(*corpus_);
    }
    // Orders our writes after the reads of a thread that has just let go of its snapshot.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *corpus_;
}

} // namespace verbena

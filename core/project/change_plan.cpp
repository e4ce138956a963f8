#include "project/change_plan.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

struct KeyOfChange {
    ItemKey operator()(const PutEntry& put) const { return entry_key(put.entry.id); }
    ItemKey operator()(const RemoveEntry& remove) const { return entry_key(remove.id); }
    ItemKey operator()(const PutWriting& put) const { return {.kind = put.kind, .name = put.name}; }
    ItemKey operator()(const PutSystem& put) const { return system_key(put.system.name, put.system.language); }
    ItemKey operator()(const RemoveSystem& remove) const { return system_key(remove.name, remove.language); }
};

/// Then outputs stay up to date: a new reference or subset does not change what a system was asked.
bool give_same_prompts(const Entry& left, const Entry& right) {
    return left.triples == right.triples && left.category == right.category && left.links == right.links &&
           left.dbpedia_links == right.dbpedia_links;
}

/// Takes changes one by one, each seeing those before it, and answers with the record of the changed item.
class Planner {
public:
    using Record = std::optional<std::string>;

    Planner(const Contents& contents, Revision revision) : contents_(contents), revision_(revision) {
        if (!contents.system_ranks().empty()) {
            last_system_rank_ = contents.system_ranks().back();
        }
    }

    Record operator()(const PutEntry& put) {
        const EntryStamp* known = stamp_of(put.entry.id);
        EntryStamp stamp{.rank = known != nullptr ? known->rank : new_rank(put.before), .revision = revision_};
        const std::optional<std::size_t> position = contents_.position_of(put.entry.id);
        if (position && give_same_prompts(contents_.corpus()[*position], put.entry)) {
            stamp.revision = contents_.stamps()[*position].revision;
        }
        stamp.is_edited = position
                              ? contents_.stamps()[*position].is_edited || contents_.corpus()[*position] != put.entry
                              : revision_ != first_revision;
        return encode_entry(put.entry, planned_stamps_[put.entry.id].emplace(std::move(stamp)));
    }

    Record operator()(const RemoveEntry& remove) {
        planned_stamps_[remove.id].reset();
        return std::nullopt;
    }

    Record operator()(PutWriting& put) const { return std::move(put.text); }

    Record operator()(PutSystem& put) {
        for (auto& [id, output] : put.system.outputs) {
            const EntryStamp* stamp = stamp_of(id);
            if (output.revision == 0 && stamp != nullptr) {
                output.revision = stamp->revision;
            }
        }
        if (const auto position = contents_.position_of_system(KeyOfChange()(put))) {
            return encode_system(put.system, contents_.system_ranks()[*position]);
        }
        last_system_rank_ = rank_between(last_system_rank_, {});
        return encode_system(put.system, last_system_rank_);
    }

    Record operator()(const RemoveSystem& /*remove*/) const { return std::nullopt; }

private:
    const EntryStamp* stamp_of(EntryId id) const {
        if (const auto planned = planned_stamps_.find(id); planned != planned_stamps_.end()) {
            return planned->second ? &*planned->second : nullptr;
        }
        const std::optional<std::size_t> position = contents_.position_of(id);
        return position ? &contents_.stamps()[*position] : nullptr;
    }

    Rank new_rank(std::optional<EntryId> before) {
        const EntryStamp* next = before ? stamp_of(*before) : nullptr;
        const Rank high = next != nullptr ? next->rank : Rank();
        const std::span<const EntryStamp> stamps = contents_.stamps();
        const auto stored = high.empty() ? stamps.end() : std::ranges::lower_bound(stamps, high, {}, &EntryStamp::rank);
        const auto planned = high.empty() ? new_ranks_.end() : new_ranks_.lower_bound(high);
        const Rank low = std::max(stored != stamps.begin() ? std::prev(stored)->rank : Rank(),
                                  planned != new_ranks_.begin() ? *std::prev(planned) : Rank());
        return *new_ranks_.insert(planned, rank_between(low, high));
    }

    const Contents& contents_;
    Revision revision_;
    /// Nothing for an entry that is removed.
    std::unordered_map<EntryId, std::optional<EntryStamp>> planned_stamps_;
    std::set<Rank> new_ranks_;
    Rank last_system_rank_;
};

std::optional<std::string> current_record(const Contents& contents, const ItemKey& key) {
    switch (key.kind) {
    case ItemKind::entry:
        if (const auto position = contents.position_of(entry_id(key))) {
            return encode_entry(contents.corpus()[*position], contents.stamps()[*position]);
        }
        break;
    case ItemKind::system:
        if (const auto position = contents.position_of_system(key)) {
            return encode_system(*contents.systems()[*position], contents.system_ranks()[*position]);
        }
        break;
    case ItemKind::source:
        // No change names one.
        break;
    default:
        if (const Writings& writings = contents.writings(key.kind); writings.contains(key.name)) {
            return writings.at(key.name);
        }
    }
    return std::nullopt;
}

/// A source comes into a project with the first entry that points at it.
std::vector<Item> new_sources(const Contents& contents, std::span<const Change> changes) {
    std::vector<Item> items;
    std::set<SourceId> planned;
    for (const Change& change : changes) {
        const auto* put = std::get_if<PutEntry>(&change);
        for (const Origin& origin : put != nullptr ? put->entry.provenance.origins : std::span<const Origin>()) {
            if (origin.file != nullptr && !contents.has_source(origin.source) && planned.insert(origin.source).second) {
                items.push_back({.key = source_key(origin.source), .record = encode_source(*origin.file)});
            }
        }
    }
    return items;
}

} // namespace

ItemKey key_of(const Change& change) {
    return std::visit(KeyOfChange(), change);
}

std::vector<Item> plan_changes(const Contents& contents, std::vector<Change> changes, Revision revision) {
    Planner planner(contents, revision);
    std::vector<Item> items = new_sources(contents, changes);
    std::map<ItemKey, std::size_t> places;
    for (Change& change : changes) {
        const auto [place, is_new] = places.try_emplace(key_of(change), items.size());
        if (is_new) {
            items.push_back({.key = place->first});
        }
        items[place->second].record = std::visit(planner, change);
    }
    std::erase_if(items, [&](const Item& item) { return item.record == current_record(contents, item.key); });
    return items;
}

} // namespace verbena

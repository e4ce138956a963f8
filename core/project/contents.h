// A project's items in memory, in the forms that the rest of Verbena works with.
#pragma once

#include "corpus/census.h"
#include "project/change.h"
#include "project/records.h"
#include "project/shared_corpus.h"

#include <map>
#include <memory>
#include <span>

namespace verbena {

class Contents {
public:
    using Sources = std::map<SourceId, std::shared_ptr<const SourceFile>>;

    /// Opening, editing, undoing and other writers' changes all arrive this way. Adds what changed to `difference`.
    void take_in(std::span<const Item> items, Difference& difference);

    const Corpus& corpus() const { return corpus_.get(); }
    std::shared_ptr<const Corpus> snapshot() const { return corpus_.snapshot(); }
    const Census& census() const { return census_; }
    std::optional<std::size_t> position_of(EntryId id) const;
    /// One for each entry of the corpus.
    std::span<const EntryStamp> stamps() const { return stamps_; }

    const Writings& writings(ItemKind kind) const { return writings_.at(static_cast<std::size_t>(kind)); }

    const std::vector<std::shared_ptr<const System>>& systems() const { return systems_; }
    std::optional<std::size_t> position_of_system(const ItemKey& key) const;
    /// One for each system.
    std::span<const Rank> system_ranks() const { return system_ranks_; }

    bool has_source(SourceId id) const { return sources_.contains(id); }

private:
    void take_in_entries(std::span<const Item* const> items, Difference& difference);
    void take_in_system(const Item& item);
    void take_in_writing(const Item& item);
    void take_in_source(const Item& item);
    /// Of the first entry whose rank is not lower.
    std::size_t position_of_rank(const Rank& rank) const;

    SharedCorpus corpus_;
    Census census_;
    std::vector<EntryStamp> stamps_;
    /// Unlike positions, ranks stay as they are when other entries come and go.
    std::unordered_map<EntryId, Rank> ranks_;
    std::array<Writings, enum_names<ItemKind>.size()> writings_;
    std::vector<std::shared_ptr<const System>> systems_;
    std::vector<Rank> system_ranks_;
    Sources sources_;
};

} // namespace verbena

// What a project knows of its team: the batches that it has dealt or holds, and the lineages of what they share.
#pragma once

#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

/// By number.
std::vector<BatchCard> dealt_batches(const Project& project);
/// Whether the project was made from a batch, and which.
bool holds_a_batch(const Project& project);
std::optional<BatchCard> held_batch(const Project& project);
/// The batch with this id, dealt or held.
std::optional<BatchCard> find_batch(const Project& project, std::string_view id);
PutWriting put_dealt_batch(const BatchCard& card);
PutWriting put_held_batch(const BatchCard& card);
PutWriting put_lineage(const Lineage& lineage);

/// Who works in this project.
Hand hand_of(const Project& project);

/// Lineages are writings, so an undo takes back a merge. But it cannot take back what has been sent, and to undo an
/// edit that others know of is a new edit. So a file beside the project's database keeps what was sent.
class Ledger {
public:
    /// The project must outlive it.
    explicit Ledger(const Project& project);

    const Hand& hand() const { return hand_; }
    /// Empty until a batch is dealt.
    const std::string& team() const { return team_; }

    /// An empty one for a thing that was never shared.
    Lineage of(const SharedKey& key) const;
    /// Of an entry, or without one of the glossary.
    std::set<SharedKey> keys_of(std::optional<EntryId> entry) const;
    /// Those that hold more than what the lead dealt, in the order of their keys.
    std::vector<Lineage> worked_on() const;

    void put(Lineage lineage);
    void add_changes_to(ChangeSet& change_set) const;

    /// Call it before the batches leave.
    void note_sent(const std::string& team, std::span<const Lineage> sent);

private:
    const Project* project_;
    Hand hand_;
    std::string team_;
    std::map<SharedKey, Lineage> sent_;
    std::map<SharedKey, Lineage> changed_;
};

} // namespace verbena

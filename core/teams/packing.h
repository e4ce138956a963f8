// From a project to the batches that leave it, and from a batch to the project that its holder works in.
#pragma once

#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

/// Apply the changes, call `Ledger::note_sent`, and only then let the batches go.
struct Dispatch {
    std::vector<TeamBatch> batches;
    ChangeSet changes;
    /// The lineages with this project's own work in them.
    std::vector<Lineage> own;
    /// How many things have changed since they were last sent or merged.
    std::size_t fresh = 0;
};

/// For the cards of `plan_deal`.
Dispatch pack_new_batches(const Project& project, std::span<const BatchCard> cards, const Monitor& monitor = {});
/// A holder's work for the lead, or what the lead has now for a holder. Warns of entries that were added or deleted,
/// which do not travel.
Dispatch pack_batch(const Project& project, const BatchCard& card, const Monitor& monitor = {});

/// Undo stops at what the batch held.
Project unpack_batch(const TeamBatch& batch, const fs::path& folder, std::string_view holder,
                     const Monitor& monitor = {});

} // namespace verbena

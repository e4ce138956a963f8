// Taking batches into a project, three-way, by ancestry. Any order gives the same result, and twice is as once.
#pragma once

#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

/// What a merge did with one batch. It counts texts, triple sets, sources, comments, terms and ratings alike.
struct MergeTally {
    BatchCard card;
    Hand sender;
    std::size_t taken = 0;
    /// The project keeps its own version of these until somebody settles them.
    std::size_t conflicts = 0;
    /// Edits of entries that the lead's project no longer has. A later merge takes them, if the entries are back.
    std::size_t left_out = 0;
    /// Edits that are no part of the batch's work, such as a rater's of triples. They are never taken.
    std::size_t not_dealt = 0;
};

struct TeamMerge {
    ChangeSet changes;
    std::vector<MergeTally> tallies;
};

/// Whether the batch was dealt from this project, or from the one that dealt this.
bool is_of_team(const Project& project, const BatchCard& card);

/// One undo step. It does not ask where the batches are from, so call `is_of_team` first.
TeamMerge merge_batches(const Project& project, std::span<const TeamBatch> batches, const Monitor& monitor = {});

} // namespace verbena

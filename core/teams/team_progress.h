// How far each batch has come, and how well people agree where their batches overlap.
#pragma once

#include "teams/ledger.h"

namespace verbena {

/// What has come back so far.
struct BatchProgress {
    BatchCard card;
    /// Texts that the holder has changed or given a verdict, or outputs with a complete rating.
    std::size_t done = 0;
    std::size_t corrected = 0;
    std::size_t needing_work = 0;
    std::size_t rejected = 0;
    double seconds = 0;
};

/// Of two batches, over what both have done.
struct BatchAgreement {
    /// Into the list of batches.
    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t shared = 0;
    std::set<EntryId> entries;
    /// Of corrections only. A text's outcome is kept, corrected, needs work or rejected.
    std::size_t same_outcome = 0;
    std::size_t same_words = 0;
    /// Krippendorff's: of the outcomes, of the scores, or without any of the preferences.
    std::optional<double> alpha;
};

struct TeamProgress {
    std::vector<BatchProgress> batches;
    std::vector<BatchAgreement> agreements;
};

/// `lineages` are those of `Ledger::worked_on`.
TeamProgress team_progress(const Project& project, std::span<const BatchCard> cards, std::span<const Lineage> lineages);

} // namespace verbena

// Who gets which entries.
#pragma once

#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

struct DealRequest {
    BatchPurpose purpose = BatchPurpose::correcting;
    std::string language;
    /// For correcting, as users call it. By default, the one that training would take.
    std::optional<std::string> layer;
    /// For rating. All of the language's, if empty.
    std::vector<std::string> systems;
    /// All, if not set.
    std::optional<std::vector<EntryId>> entries;
    /// Also deals what has a verdict, or is in a batch that is not closed.
    bool deals_again = false;

    /// A batch for each. A name may be empty.
    std::vector<std::string> holders;
    /// About how many texts each gets, with the overlap. Without it, all are dealt.
    std::optional<std::size_t> size;
    /// The share of the texts, from 0 to 1, that go to `copies` people and not to one.
    double overlap = 0;
    std::size_t copies = 2;
    std::string instructions;
};

inline constexpr std::size_t most_batches_in_a_deal = 500;

/// Entries about one entity stay together where that leaves the batches about equal, so that a name is settled once.
/// The same request gives the same shares. Refuses a request that would leave a batch empty.
std::vector<BatchCard> plan_deal(const Project& project, const DealRequest& request, const Monitor& monitor = {});

/// What a rater gets of an entry: the distinct outputs, in disguise and in alphabetical order.
std::set<std::string> outputs_to_rate(const Project& project, const BatchCard& card, EntryId entry);

} // namespace verbena

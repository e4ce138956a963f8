// Ids that depend on what entries say, not on when or where they were read.
#pragma once

#include "corpus/entry.h"

#include <unordered_map>

namespace verbena {

/// The id that an entry's category and triples give it, unless another entry has that id already.
EntryId natural_id(const Entry& entry);

/// Keeps the ids of one corpus apart.
class EntryIds {
public:
    /// `wanted` if it is free, or else the next free id of a series that depends only on `wanted`.
    EntryId claim(EntryId wanted);

private:
    /// Each id in use, and how much of its series is spent.
    std::unordered_map<EntryId, std::uint64_t> spent_;
};

} // namespace verbena

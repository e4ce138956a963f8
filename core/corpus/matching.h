// Finding the entries of one corpus in another.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// A hash that is equal for entries that are the same.
std::size_t match_key(const Entry& entry);

/// Entries, and the `match_key` of each.
struct KeyedEntries {
    Corpus entries;
    std::vector<std::size_t> keys;
};

/// The positions of one entry in a corpus and in what is added to it.
struct EntryMatch {
    std::size_t known = 0;
    std::size_t added = 0;
};

/// The most matches that have the same order on both sides.
std::vector<EntryMatch> match_in_order(const KeyedEntries& known, const KeyedEntries& added);

/// A match of its own for every added entry, in their order, or nothing if one has none.
std::optional<std::vector<EntryMatch>> match_all(const KeyedEntries& known, const KeyedEntries& added);

} // namespace verbena

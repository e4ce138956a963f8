// Joining corpora that may hold the same entries, such as a test set with and without references.
#pragma once

#include "corpus/entry_ids.h"
#include "corpus/matching.h"

#include <unordered_set>

namespace verbena {

/// Two entries are the same if they have the same category and triples, and are not in different subsets. An entry
/// that is there already only gains the texts and links that it lacks.
///
/// Each corpus that is added keeps its order, which is what ties the lines of an output to its entries. So new entries
/// go in between the known ones. A corpus that only lists known entries in another order leaves that in their
/// `file_order`. In any other disagreement about the order, the fewest possible entries stay unmerged.
class CorpusMerger {
public:
    /// The entries of one corpus never merge with each other. They keep their ids, unless those are taken.
    void add(Corpus corpus);

    Corpus take() && { return std::move(known_.entries); }

private:
    KeyedEntries known_;
    std::unordered_set<std::size_t> known_keys_;
    EntryIds ids_;
};

/// Merges in order, except that a corpus whose entries are all in larger ones comes after those.
Corpus merge_corpora(std::vector<Corpus> corpora);

/// One step of a `CorpusMerger`.
void merge_into(Corpus& corpus, Corpus added);

} // namespace verbena

// Joining corpora that may hold the same entries, such as a test set with and without references.
#pragma once

#include "corpus/entry.h"
#include "corpus/entry_ids.h"

#include <unordered_set>

namespace verbena {

/// Two entries are the same if they have the same category and triples, and are not in different subsets. An entry
/// that is there already only gains the texts and links that it lacks.
///
/// Each corpus that is added keeps its order, which is what ties the lines of an output to its entries. So new entries
/// go in between the known ones, and where two corpora disagree on the order, the fewest possible stay unmerged.
class CorpusMerger {
public:
    /// The entries of one corpus never merge with each other. They keep their ids, unless those are taken.
    void add(Corpus added);

    Corpus take() && { return std::move(corpus_); }

private:
    Corpus corpus_;
    /// A hash for each entry of `corpus_`, equal for entries that are the same.
    std::vector<std::size_t> keys_;
    std::unordered_set<std::size_t> known_keys_;
    EntryIds ids_;
};

/// One step of a `CorpusMerger`.
void merge_into(Corpus& corpus, Corpus added);

} // namespace verbena

// What a corpus holds, counted.
#pragma once

#include "corpus/entry.h"

#include <map>
#include <span>

namespace verbena {

struct CorpusStatistics {
    std::size_t entries = 0;
    std::size_t triples = 0;
    /// By language, in all layers; blank texts do not count.
    std::map<std::string, std::size_t> texts;
    /// Those of them outside the original layer, by language and layer. Corrections count as the layer `corrected`.
    std::map<std::pair<std::string, std::string>, std::size_t> layered_texts;
    /// By language.
    std::map<std::string, std::size_t> rejected_texts;
    std::map<std::string, std::size_t> entries_by_category;
    std::map<std::size_t, std::size_t> entries_by_size;
    std::map<Subset, std::size_t> entries_by_subset;

    CorpusStatistics& operator+=(const CorpusStatistics& other);
    bool operator==(const CorpusStatistics&) const = default;
};

CorpusStatistics count_corpus(std::span<const Entry> entries);

} // namespace verbena

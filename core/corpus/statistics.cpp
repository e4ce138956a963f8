#include "corpus/statistics.h"

#include "text/unicode.h"

namespace verbena {

CorpusStatistics count_corpus(std::span<const Entry> entries) {
    CorpusStatistics statistics;
    statistics.entries = entries.size();
    for (const Entry& entry : entries) {
        statistics.triples += entry.triples.size();
        ++statistics.entries_by_category[entry.category];
        ++statistics.entries_by_size[entry.triples.size()];
        ++statistics.entries_by_subset[entry.subset];
        for (const Text& text : entry.texts) {
            if (!is_blank(text.content)) {
                ++statistics.texts[text.language];
            }
        }
    }
    return statistics;
}

} // namespace verbena

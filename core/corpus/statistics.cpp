#include "corpus/statistics.h"

#include "corpus/layers.h"
#include "text/unicode.h"

namespace verbena {
namespace {

void count_text(const Text& text, CorpusStatistics& statistics) {
    ++statistics.texts[text.language];
    if (!text.layer.empty() || !text.corrects.empty()) {
        ++statistics.layered_texts[{text.language, text.corrects.empty() ? text.layer : std::string(corrected_layer)}];
    }
    if (text.rejection != Rejection::none) {
        ++statistics.rejected_texts[text.language];
    }
}

} // namespace

CorpusStatistics& CorpusStatistics::operator+=(const CorpusStatistics& other) {
    const auto add = [](auto& counts, const auto& more) {
        for (const auto& [key, count] : more) {
            counts[key] += count;
        }
    };
    entries += other.entries;
    triples += other.triples;
    add(texts, other.texts);
    add(layered_texts, other.layered_texts);
    add(rejected_texts, other.rejected_texts);
    add(entries_by_category, other.entries_by_category);
    add(entries_by_size, other.entries_by_size);
    add(entries_by_subset, other.entries_by_subset);
    return *this;
}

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
                count_text(text, statistics);
            }
        }
    }
    return statistics;
}

} // namespace verbena

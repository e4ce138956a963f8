#include "corpus/selection.h"

#include <algorithm>
#include <iterator>

namespace verbena {

Corpus entries_in(std::span<const Entry> entries, Subset subset) {
    Corpus chosen;
    std::ranges::copy_if(entries, std::back_inserter(chosen),
                         [subset](const Entry& entry) { return entry.subset == subset; });
    return chosen;
}

Corpus entries_with_texts(std::span<const Entry> entries, std::string_view language) {
    std::vector<const Entry*> with_texts;
    for (const Entry& entry : entries) {
        if (has_references(entry, language)) {
            with_texts.push_back(&entry);
        }
    }
    sort_into_file_order(with_texts, language);
    Corpus chosen;
    std::ranges::transform(with_texts, std::back_inserter(chosen), [](const Entry* entry) { return *entry; });
    return chosen;
}

void sort_into_file_order(std::span<const Entry*> entries, std::string_view language) {
    if (std::ranges::all_of(entries, [language](const Entry* entry) { return entry->file_order.contains(language); })) {
        std::ranges::stable_sort(entries, {},
                                 [language](const Entry* entry) { return entry->file_order.find(language)->second; });
    }
}

} // namespace verbena

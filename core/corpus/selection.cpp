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
    Corpus chosen;
    std::ranges::copy_if(entries, std::back_inserter(chosen),
                         [language](const Entry& entry) { return has_references(entry, language); });
    return chosen;
}

} // namespace verbena

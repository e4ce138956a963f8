#include "document/neighbours.h"

#include <algorithm>

namespace verbena {

void select_neighbour(Document& document, Neighbour neighbour) {
    const std::vector<std::size_t>& shown = document.visible();
    if (shown.empty()) {
        return;
    }
    const auto [from, past] = std::ranges::equal_range(shown, document.selected_position().value_or(0));
    const auto place = neighbour == Neighbour::next ? past - shown.begin() : from - shown.begin() - 1;
    const auto wrapped = static_cast<std::size_t>((place + std::ssize(shown)) % std::ssize(shown));
    document.select(document.corpus().at(shown[wrapped]).id);
}

} // namespace verbena

// What each of the filter bar's lists offers. The first option of a list restricts nothing.
#pragma once

#include "document/document.h"

namespace verbena {

struct FilterOption {
    QString text;
    bool is_chosen = false;
    std::function<void(Query&)> choose;
};

using FilterOptions = std::vector<FilterOption>;

// What is chosen stays on offer even when its last entry has gone, or the filter could not be seen.
FilterOptions category_options(const Document& document);
FilterOptions size_options(const Document& document);
FilterOptions subset_options(const Document& document);
FilterOptions predicate_options(const Document& document);
FilterOptions language_options(const Document& document);
FilterOptions layer_options(const Document& document);
FilterOptions state_options(const Document& document);
FilterOptions fact_options(const Document& document);
FilterOptions scope_options(const Document& document);

} // namespace verbena

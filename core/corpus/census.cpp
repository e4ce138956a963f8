#include "corpus/census.h"

#include "corpus/layers.h"
#include "text/language.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

template <typename Counts>
void tally(Counts& counts, const typename Counts::key_type& value, std::ptrdiff_t change) {
    const auto counted = counts.try_emplace(value).first;
    counted->second += change;
    if (counted->second == 0) {
        counts.erase(counted);
    }
}

template <typename Counts>
auto values_in(const Counts& counts) {
    std::set<typename Counts::key_type> values;
    for (const auto& [value, count] : counts) {
        values.insert(value);
    }
    return values;
}

} // namespace

void Census::count(const Entry& entry, std::ptrdiff_t change) {
    tally(categories_, entry.category, change);
    tally(sizes_, entry.triples.size(), change);
    tally(subsets_, entry.subset, change);
    for (const Triple& triple : entry.triples) {
        tally(predicates_, triple.predicate, change);
    }
    for (const Text& text : entry.texts) {
        tally(texts_,
              {.language = text.language,
               .layer = text.layer,
               .is_blank = is_blank(text.content),
               .is_correction = !text.corrects.empty(),
               .is_rejected = text.rejection != Rejection::none},
              change);
    }
}

std::set<std::string> Census::categories() const {
    return values_in(categories_);
}

std::set<std::string> Census::predicates() const {
    return values_in(predicates_);
}

std::set<std::size_t> Census::sizes() const {
    return values_in(sizes_);
}

std::set<Subset> Census::subsets() const {
    return values_in(subsets_);
}

std::set<std::string> Census::languages() const {
    std::set<std::string> found;
    for (const auto& [kind, texts] : texts_) {
        found.insert(kind.language);
    }
    return found;
}

std::set<std::string> Census::layers_in(std::string_view language) const {
    std::set<std::string> found;
    for (const auto& [kind, texts] : texts_) {
        if (!kind.is_blank && is_in_language(kind.language, language)) {
            found.insert(kind.layer);
        }
    }
    return found;
}

std::set<std::string> Census::added_layers() const {
    std::set<std::string> found;
    for (const auto& [kind, texts] : texts_) {
        if (kind.is_correction || !kind.layer.empty()) {
            found.emplace(kind.is_correction ? corrected_layer : kind.layer);
        }
    }
    return found;
}

bool Census::has_rejected_texts() const {
    return std::ranges::any_of(texts_, [](const auto& counted) { return counted.first.is_rejected; });
}

} // namespace verbena

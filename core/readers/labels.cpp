#include "readers/labels.h"

#include <algorithm>

namespace verbena {

std::optional<Familiarity> familiarity_named(std::string_view name) {
    static const Labels official{
        {"type1", Familiarity::seen}, {"type2", Familiarity::unseen_entities}, {"type3", Familiarity::unseen_category}};
    const auto found = official.find(name);
    return found != official.end() ? found->second : enum_named<Familiarity>(name);
}

bool apply_labels(const Labels& labels, std::span<Entry* const> entries) {
    std::vector<std::string_view> eids;
    std::ranges::transform(entries, std::back_inserter(eids), &Entry::eid);
    std::ranges::sort(eids);
    if (!std::ranges::equal(eids, labels, {}, {}, &Labels::value_type::first)) {
        return false;
    }
    for (Entry* entry : entries) {
        entry->familiarity = labels.at(entry->eid);
    }
    return true;
}

} // namespace verbena

#include "analysis/groups.h"

#include "corpus/shape.h"

#include <algorithm>
#include <map>
#include <set>

namespace verbena {
namespace {

/// Groups come in the order of their ranks, and within a rank by name.
using GroupKey = std::pair<std::size_t, std::string>;

GroupKey shape_key(const Entry& entry) {
    constexpr std::array<std::string_view, 3> types{"chain", "sibling", "mixed"};
    const auto* type = std::ranges::find(types, shape_of(entry.triples).type);
    return type != types.end() ? GroupKey(type - types.begin() + 1, *type) : GroupKey(0, "single triple");
}

GroupKey splitting_key(const Entry& entry, const SplitSettings& split) {
    return plan_split(entry, split).parts.size() > 1 ? GroupKey(1, "split") : GroupKey(0, "left whole");
}

std::set<GroupKey> keys_of(const Entry& entry, Grouping grouping, const SplitSettings& split) {
    std::set<GroupKey> keys;
    switch (grouping) {
    case Grouping::category:
        keys.insert(entry.category.empty() ? GroupKey(1, "no category") : GroupKey(0, entry.category));
        break;
    case Grouping::size:
        keys.emplace(entry.triples.size(), std::to_string(entry.triples.size()));
        break;
    case Grouping::shape:
        keys.insert(shape_key(entry));
        break;
    case Grouping::predicate:
        for (const Triple& triple : entry.triples) {
            keys.emplace(0, triple.predicate);
        }
        break;
    case Grouping::familiarity:
        if (entry.familiarity != Familiarity::unknown) {
            keys.emplace(static_cast<std::size_t>(entry.familiarity), name_of(entry.familiarity));
        }
        break;
    case Grouping::splitting:
        keys.insert(splitting_key(entry, split));
        break;
    }
    return keys;
}

} // namespace

Message title_of(Grouping grouping) {
    constexpr std::array titles{phrase("Category"),  phrase("Triple count"),    phrase("Shape"),
                                phrase("Predicate"), phrase("Seen and unseen"), phrase("Splitting")};
    return Message(titles.at(static_cast<std::size_t>(grouping)));
}

Message explanation_of(Grouping grouping) {
    constexpr std::array explanations{
        phrase("The kind of thing that an entry is about."),
        phrase("How many facts the text has to say."),
        phrase("How the triples connect: in a chain, as siblings of one subject, or both."),
        phrase("The entries that have each predicate, so an entry can be in several groups."),
        phrase("Whether the training set has the entry's category and entities, by the official label if there is "
               "one."),
        phrase("Whether split and generate would cut the entry into parts.")};
    return Message(explanations.at(static_cast<std::size_t>(grouping)));
}

std::vector<EntryGroup> group_entries(std::span<const Entry> entries, std::span<const std::size_t> segments,
                                      Grouping grouping, const SplitSettings& split) {
    std::map<GroupKey, std::vector<std::size_t>> members;
    for (const std::size_t segment : segments) {
        if (!entries[segment].triples.empty()) {
            for (const GroupKey& key : keys_of(entries[segment], grouping, split)) {
                members[key].push_back(segment);
            }
        }
    }
    std::vector<EntryGroup> groups;
    groups.reserve(members.size());
    for (auto& [key, own] : members) {
        groups.push_back({.name = key.second, .segments = std::move(own)});
    }
    if (grouping == Grouping::predicate) {
        std::ranges::stable_sort(groups, std::greater(), [](const EntryGroup& group) { return group.segments.size(); });
    }
    return groups;
}

} // namespace verbena

#include "editing/known_names.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {

std::vector<std::string_view> known_names(std::span<const Entry> entries, NameKind kind) {
    std::unordered_map<std::string_view, std::size_t> uses;
    for (const Entry& entry : entries) {
        for (const Triple& triple : entry.triples) {
            if (kind == NameKind::predicate) {
                ++uses[triple.predicate];
            } else {
                ++uses[triple.subject];
                ++uses[triple.object];
            }
        }
    }
    std::vector<std::pair<std::string_view, std::size_t>> counted(uses.begin(), uses.end());
    std::ranges::sort(counted, [](const auto& one, const auto& other) {
        return one.second != other.second ? one.second > other.second : one.first < other.first;
    });
    std::vector<std::string_view> names;
    names.reserve(counted.size());
    for (const auto& [name, count] : counted) {
        names.push_back(name);
    }
    return names;
}

} // namespace verbena

#include "prompts/split_plan.h"

#include "base/error.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

std::vector<std::vector<std::size_t>> group_triples(std::span<const Triple> triples, bool by_subject) {
    std::vector<std::vector<std::size_t>> groups;
    std::unordered_map<std::string_view, std::size_t> group_of;
    for (std::size_t index = 0; index < triples.size(); ++index) {
        const std::string_view key = by_subject ? std::string_view(triples[index].subject) : std::string_view();
        const auto [group, is_new] = group_of.try_emplace(key, groups.size());
        if (is_new) {
            groups.emplace_back();
        }
        groups[group->second].push_back(index);
    }
    return groups;
}

} // namespace

SplitPlan plan_split(std::span<const Triple> triples, const SplitSettings& settings) {
    if (settings.max_triples == 0U) {
        throw Error(phrase("A part holds at least one triple; choose a limit of 1 or more."));
    }
    using enum SplitStrategy;
    const auto groups = group_triples(triples, settings.strategy == subject || settings.strategy == automatic);
    std::size_t limit = settings.strategy == single ? 1 : settings.max_triples.value_or(triples.size());
    if (settings.strategy == automatic && groups.size() == 1) {
        limit = std::min(limit, (triples.size() + 1) / 2);
    }

    SplitPlan plan;
    for (const std::vector<std::size_t>& group : groups) {
        for (std::size_t position = 0; position < group.size(); ++position) {
            if (position % limit == 0) {
                plan.parts.emplace_back();
            }
            plan.parts.back().push_back(group[position]);
        }
    }
    return plan;
}

SplitPlan plan_split(const Entry& entry, const SplitSettings& settings) {
    if (settings.strategy == SplitStrategy::whole || entry.own_parts.empty()) {
        return plan_split(entry.triples, settings);
    }
    return {.parts = entry.own_parts};
}

} // namespace verbena

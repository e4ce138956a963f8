#include "actions/splitting/split_counts.h"

#include "base/parallel.h"
#include "recipes/ranges.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_whole_entry(const SplitPlan& plan) {
    return plan.parts.empty() || (plan.parts.size() == 1 && std::ranges::is_sorted(plan.parts.front()));
}

SplitCount count_split(std::span<const Entry> entries, const SplitSettings& split) {
    if (split.strategy == SplitStrategy::automatic) {
        return {.split = split};
    }
    SplitCount count{.split = split, .parts = 0, .changed = std::set<EntryId>()};
    for (const Entry& entry : entries) {
        const SplitPlan plan = plan_split(entry, split);
        *count.parts += plan.parts.size();
        if (!is_whole_entry(plan)) {
            count.changed->insert(entry.id);
        }
    }
    return count;
}

} // namespace

Message title_of(const SplitSettings& split) {
    const std::optional<std::size_t> limit = split.max_triples;
    switch (split.strategy) {
    case SplitStrategy::whole:
        return limit ? Message(phrase("In order, at most %1"), *limit) : Message(phrase("Whole"));
    case SplitStrategy::subject:
        return limit ? Message(phrase("By subject, at most %1"), *limit) : Message(phrase("By subject"));
    case SplitStrategy::automatic:
        return limit ? Message(phrase("Guided, at most %1"), *limit) : Message(phrase("Guided"));
    case SplitStrategy::single:
        break;
    }
    return Message(phrase("Triple by triple"));
}

std::vector<std::size_t> usual_limits() {
    return {1, 2, 3, 4, 5, 6};
}

std::vector<SplitSettings> splits_to_study(std::span<const Entry> entries, std::vector<std::size_t> limits) {
    std::erase_if(limits, [entries](std::size_t limit) {
        check_settings(SplitSettings{.max_triples = limit});
        return std::ranges::none_of(entries, [limit](const Entry& entry) { return entry.triples.size() > limit; });
    });
    const std::set<std::size_t, std::greater<>> descending(limits.begin(), limits.end());
    using enum SplitStrategy;
    std::vector<SplitSettings> splits{{.strategy = whole}, {.strategy = single}};
    for (const SplitStrategy strategy : {subject, automatic, whole}) {
        if (strategy != whole) {
            splits.push_back({.strategy = strategy});
        }
        for (const std::size_t limit : descending) {
            splits.push_back({.strategy = strategy, .max_triples = limit});
        }
    }
    return splits;
}

std::vector<SplitCount> count_splits(std::span<const Entry> entries, std::span<const SplitSettings> splits,
                                     const Monitor& monitor) {
    std::vector<SplitCount> counts(splits.size());
    parallel_for(splits.size(), [&](std::size_t place) {
        monitor.throw_if_stopped();
        counts[place] = count_split(entries, splits[place]);
    });
    return counts;
}

} // namespace verbena

#include "learning/inside/tree_rows.h"

#include <algorithm>
#include <numeric>

namespace verbena {

TreeRows tree_rows(std::span<const SearchStep> steps) {
    TreeRows rows;
    for (const SearchStep& step : steps) {
        rows.count = std::max(rows.count, step.size());
    }
    for (const SearchStep& step : steps) {
        const auto parent_row = [&](std::size_t node) {
            return step[node].parent ? rows.of_nodes.back().at(*step[node].parent) : 0;
        };
        std::vector<std::size_t> from_top(step.size());
        std::iota(from_top.begin(), from_top.end(), 0);
        std::ranges::stable_sort(from_top, {}, parent_row);

        std::vector<std::size_t> placed(step.size());
        std::size_t first_free = 0;
        std::size_t last_allowed = rows.count - step.size();
        for (const std::size_t node : from_top) {
            placed[node] = std::clamp(parent_row(node), first_free, last_allowed++);
            first_free = placed[node] + 1;
        }
        rows.of_nodes.push_back(std::move(placed));
    }
    return rows;
}

} // namespace verbena

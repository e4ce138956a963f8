// A place in an order. There is always room between two, so adding an item never renumbers the others.
#pragma once

#include <cstdint>
#include <vector>

namespace verbena {

/// Compared like words in a dictionary: `[4]`, `[4, -1]`, `[4, 0]`, `[5]`.
using Rank = std::vector<std::int64_t>;

/// A rank above `low` and below `high`. An empty one stands for that end of the order.
Rank rank_between(Rank low, const Rank& high);

} // namespace verbena

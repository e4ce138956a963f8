// Sums of segments' counts under random weights, as one matrix product for all systems and metrics.
#pragma once

#include "metrics/metric.h"

#include <functional>

namespace verbena {

/// A row of counts for each segment, end to end.
struct CountRows {
    std::size_t width = 0;
    std::vector<double> values;

    std::size_t rows() const { return values.size() / width; }
};

/// The bootstrap draws as many segments as there are, and randomisation takes each segment or leaves it: by chance,
/// or for a few segments in every way in turn, from the first that takes any.
enum class Draw : std::uint8_t { with_replacement, coin_flips, every_subset };

struct Draws {
    Draw kind{};
    std::size_t count = 0;
    std::uint64_t seed = 0;
};

/// Calls `take` for each draw, in any order and on several threads, with the sums of all tables end to end. The tables
/// have the same number of rows, and a draw depends only on that number, the seed and its own number.
void for_each_draw(std::span<const CountRows* const> tables, const Draws& draws, const Monitor& monitor,
                   const std::function<void(std::size_t draw, CountsView sums)>& take);

} // namespace verbena

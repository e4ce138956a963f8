// Tables of counts, laid out for a quick product with the weights of many draws.
#pragma once

#include "analysis/resampled_sums.h"

namespace verbena {

/// So many draws are multiplied together.
inline constexpr std::size_t tile_draws = 4;

constexpr std::size_t round_up_to(std::size_t step, std::size_t number) {
    return (number + step - 1) / step * step;
}

struct PlacedTable {
    const CountRows* table = nullptr;
    /// Where its sums belong among those of all tables.
    std::size_t first_sum = 0;
};

/// The columns of some tables, as floats or doubles, cut into panels that each lie row after row and stay in the cache.
template <typename Number>
class CountPanels {
public:
    CountPanels(std::vector<PlacedTable> tables, std::size_t rows);

    /// `weights` has one for each row, for a multiple of `tile_draws` draws.
    std::vector<Number> times(std::span<const float> weights) const;
    /// Copies one draw's part of what `times` gave to its places in `sums`.
    void put_sums(std::span<const Number> products, std::size_t draw, std::span<double> sums) const;

private:
    std::vector<PlacedTable> tables_;
    std::size_t rows_;
    std::size_t columns_ = 0;
    std::vector<Number> values_;
};

} // namespace verbena

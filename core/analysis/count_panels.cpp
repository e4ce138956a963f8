#include "analysis/count_panels.h"

#include <algorithm>
#include <cstring>

namespace verbena {
namespace {

// The product is worked out in tiles whose sums stay in registers. A panel is as wide as the widest tile.
constexpr std::size_t tile_vectors = 3;
template <typename Number>
constexpr std::size_t panel_width = tile_vectors * 64 / sizeof(Number);

template <typename Number>
std::size_t offset_in_panels(std::size_t rows, std::size_t row, std::size_t column) {
    constexpr std::size_t width = panel_width<Number>;
    return (((column / width * rows) + row) * width) + (column % width);
}

template <typename Number>
struct Factors {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::span<const Number> panels;
    std::span<const Number> weights;
};

template <std::size_t VectorBytes, typename Number>
void multiply_tile(const Number* counts, const Number* weights, std::size_t rows, Number* sums, std::size_t stride) {
    using Vector [[gnu::vector_size(VectorBytes)]] = Number;
    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops a vector's attributes
    Vector tile[tile_draws][tile_vectors]{};
    Vector some[tile_vectors];
    // NOLINTEND(modernize-avoid-c-arrays)
    for (std::size_t row = 0; row < rows; ++row, counts += panel_width<Number>) {
#pragma GCC unroll 3
        for (std::size_t part = 0; part < tile_vectors; ++part) {
            std::memcpy(&some[part], counts + (part * VectorBytes / sizeof(Number)), VectorBytes);
        }
#pragma GCC unroll 4
        for (std::size_t draw = 0; draw < tile_draws; ++draw) {
#pragma GCC unroll 3
            for (std::size_t part = 0; part < tile_vectors; ++part) {
                tile[draw][part] += some[part] * weights[(draw * rows) + row];
            }
        }
    }
    for (std::size_t draw = 0; draw < tile_draws; ++draw) {
        std::memcpy(sums + (draw * stride), &tile[draw], sizeof(tile[draw]));
    }
}

template <std::size_t VectorBytes, typename Number>
void multiply_with(const Factors<Number>& factors, std::span<Number> sums) {
    const auto& [rows, columns, panels, weights] = factors;
    const std::size_t stride = round_up_to(panel_width<Number>, columns);
    for (std::size_t column = 0; column < columns; column += tile_vectors * VectorBytes / sizeof(Number)) {
        for (std::size_t draw = 0; draw * rows < weights.size(); draw += tile_draws) {
            multiply_tile<VectorBytes>(&panels[offset_in_panels<Number>(rows, 0, column)], &weights[draw * rows], rows,
                                       &sums[(draw * stride) + column], stride);
        }
    }
}

#ifdef __x86_64__
template <typename Number>
[[gnu::target("avx512f"), gnu::flatten]] void multiply_avx512(const Factors<Number>& factors, std::span<Number> sums) {
    multiply_with<64>(factors, sums);
}

template <typename Number>
[[gnu::target("avx2,fma"), gnu::flatten]] void multiply_avx2(const Factors<Number>& factors, std::span<Number> sums) {
    multiply_with<32>(factors, sums);
}
#endif

template <typename Number>
auto widest_multiplier() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        return &multiply_avx512<Number>;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return &multiply_avx2<Number>;
    }
#endif
    return &multiply_with<16, Number>;
}

} // namespace

template <typename Number>
CountPanels<Number>::CountPanels(std::vector<PlacedTable> tables, std::size_t rows)
    : tables_(std::move(tables)), rows_(rows) {
    for (const PlacedTable& placed : tables_) {
        columns_ += placed.table->width;
    }
    values_.resize(rows * round_up_to(panel_width<Number>, columns_));
    std::size_t first_column = 0;
    for (const PlacedTable& placed : tables_) {
        const auto& [width, counts] = *placed.table;
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < width; ++column) {
                values_[offset_in_panels<Number>(rows, row, first_column + column)] =
                    static_cast<Number>(counts[(row * width) + column]);
            }
        }
        first_column += width;
    }
}

template <typename Number>
std::vector<Number> CountPanels<Number>::times(std::span<const float> weights) const {
    if (tables_.empty()) {
        return {};
    }
    const std::vector<Number> alike(weights.begin(), weights.end());
    std::vector<Number> products(weights.size() / rows_ * round_up_to(panel_width<Number>, columns_));
    widest_multiplier<Number>()({.rows = rows_, .columns = columns_, .panels = values_, .weights = alike}, products);
    return products;
}

template <typename Number>
void CountPanels<Number>::put_sums(std::span<const Number> products, std::size_t draw, std::span<double> sums) const {
    std::size_t first = draw * round_up_to(panel_width<Number>, columns_);
    for (const auto& [table, first_sum] : tables_) {
        std::ranges::copy(products.subspan(first, table->width), sums.subspan(first_sum).begin());
        first += table->width;
    }
}

template class CountPanels<float>;
template class CountPanels<double>;

} // namespace verbena

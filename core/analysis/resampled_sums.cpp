#include "analysis/resampled_sums.h"

#include "base/parallel.h"

#include <algorithm>
#include <cstring>

namespace verbena {
namespace {

/// Steele, Lea and Flood's SplitMix64. The standard library's distributions differ from one library to the next.
class SplitMix {
public:
    explicit SplitMix(std::uint64_t state) : state_(state) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::size_t below(std::size_t limit) { return ((next() >> 32U) * limit) >> 32U; }

private:
    std::uint64_t state_;
};

void draw_weights(const Draws& draws, std::size_t number, std::span<double> weights) {
    SplitMix random(SplitMix(SplitMix(draws.seed).next() + number).next());
    if (draws.kind == Draw::with_replacement) {
        for (std::size_t drawn = 0; drawn < weights.size(); ++drawn) {
            ++weights[random.below(weights.size())];
        }
        return;
    }
    std::uint64_t coins = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) {
        if (row % 64 == 0) {
            coins = draws.kind == Draw::every_subset ? number + 1 : random.next();
        }
        weights[row] = static_cast<double>(coins >> (row % 64) & 1U);
    }
}

// The product is worked out in tiles whose sums stay in registers, from panels of columns that stay in the cache.
constexpr std::size_t tile_draws = 4;
constexpr std::size_t tile_vectors = 3;
constexpr std::size_t panel_width = 24;

constexpr std::size_t round_up_to(std::size_t step, std::size_t number) {
    return (number + step - 1) / step * step;
}

/// The columns of all tables, cut into panels that each lie row after row.
struct Panels {
    std::size_t rows = 0;
    std::size_t width = 0;
    std::vector<double> values;

    std::size_t offset_of(std::size_t row, std::size_t column) const {
        return (((column / panel_width * rows) + row) * panel_width) + (column % panel_width);
    }
};

Panels cut_into_panels(std::span<const CountRows* const> tables) {
    Panels panels{.rows = tables.front()->rows()};
    for (const CountRows* table : tables) {
        panels.width += table->width;
    }
    panels.width = round_up_to(panel_width, panels.width);
    panels.values.resize(panels.rows * panels.width);
    std::size_t first_column = 0;
    for (const CountRows* table : tables) {
        for (std::size_t row = 0; row < panels.rows; ++row) {
            for (std::size_t column = 0; column < table->width; ++column) {
                panels.values[panels.offset_of(row, first_column + column)] =
                    table->values[(row * table->width) + column];
            }
        }
        first_column += table->width;
    }
    return panels;
}

template <typename Vector>
void multiply_tile(const Panels& panels, std::size_t column, const double* weights, double* sums) {
    constexpr std::size_t lanes = sizeof(Vector) / sizeof(double);
    Vector tile[tile_draws][tile_vectors]{}; // NOLINT(modernize-avoid-c-arrays): std::array drops a vector's attributes
    const double* counts = &panels.values[panels.offset_of(0, column)];
    for (std::size_t row = 0; row < panels.rows; ++row, counts += panel_width) {
#pragma GCC unroll 3
        for (std::size_t part = 0; part < tile_vectors; ++part) {
            Vector some;
            std::memcpy(&some, counts + (part * lanes), sizeof(some));
#pragma GCC unroll 4
            for (std::size_t draw = 0; draw < tile_draws; ++draw) {
                tile[draw][part] += some * weights[(draw * panels.rows) + row];
            }
        }
    }
    for (std::size_t draw = 0; draw < tile_draws; ++draw) {
        std::memcpy(sums + (draw * panels.width) + column, &tile[draw], sizeof(tile[draw]));
    }
}

template <typename Vector>
void multiply_with(const Panels& panels, std::span<const double> weights, std::span<double> sums) {
    for (std::size_t column = 0; column < panels.width; column += tile_vectors * sizeof(Vector) / sizeof(double)) {
        for (std::size_t draw = 0; draw * panels.rows < weights.size(); draw += tile_draws) {
            multiply_tile<Vector>(panels, column, &weights[draw * panels.rows], &sums[draw * panels.width]);
        }
    }
}

using TwoDoubles [[gnu::vector_size(16)]] = double;

#ifdef __x86_64__
using FourDoubles [[gnu::vector_size(32)]] = double;
using EightDoubles [[gnu::vector_size(64)]] = double;

[[gnu::target("avx512f"), gnu::flatten]] void multiply_avx512(const Panels& panels, std::span<const double> weights,
                                                              std::span<double> sums) {
    multiply_with<EightDoubles>(panels, weights, sums);
}

[[gnu::target("avx2,fma"), gnu::flatten]] void multiply_avx2(const Panels& panels, std::span<const double> weights,
                                                             std::span<double> sums) {
    multiply_with<FourDoubles>(panels, weights, sums);
}
#endif

auto widest_multiplier() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        return multiply_avx512;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return multiply_avx2;
    }
#endif
    return multiply_with<TwoDoubles>;
}

} // namespace

void for_each_draw(std::span<const CountRows* const> tables, const Draws& draws, const Monitor& monitor,
                   const std::function<void(std::size_t draw, CountsView sums)>& take) {
    const Panels panels = cut_into_panels(tables);
    const auto multiply = widest_multiplier();
    // A batch's weights and sums share the cache with a panel.
    constexpr std::size_t numbers_in_batch = 80'000;
    const std::size_t batch =
        round_up_to(tile_draws, std::clamp<std::size_t>(numbers_in_batch / (panels.rows + panels.width), 16, 1000));

    parallel_for((draws.count + batch - 1) / batch, [&](std::size_t turn) {
        monitor.throw_if_stopped();
        const std::size_t first = turn * batch;
        const std::size_t count = std::min(batch, draws.count - first);
        std::vector<double> weights(round_up_to(tile_draws, count) * panels.rows);
        std::vector<double> sums(round_up_to(tile_draws, count) * panels.width);
        for (std::size_t draw = 0; draw < count; ++draw) {
            draw_weights(draws, first + draw, std::span(weights).subspan(draw * panels.rows, panels.rows));
        }
        multiply(panels, weights, sums);
        for (std::size_t draw = 0; draw < count; ++draw) {
            take(first + draw, std::span(sums).subspan(draw * panels.width, panels.width));
        }
    });
}

} // namespace verbena

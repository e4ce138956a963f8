#include "analysis/resampled_sums.h"

#include "analysis/count_panels.h"
#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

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

void draw_weights(const Draws& draws, std::size_t number, std::span<float> weights) {
    SplitMix random(SplitMix(SplitMix(draws.seed).next() + number).next());
    if (draws.kind == Draw::with_replacement) {
        for (std::size_t drawn = 0; drawn < weights.size(); ++drawn) {
            ++weights[random.below(weights.size())];
        }
        return;
    }
    static constexpr std::array sides{0.0F, 1.0F};
    for (std::size_t first = 0; first < weights.size(); first += 64) {
        std::uint64_t coins = draws.kind == Draw::every_subset ? number + 1 : random.next();
        for (float& weight : weights.subspan(first, std::min<std::size_t>(64, weights.size() - first))) {
            weight = sides.at(coins & 1U);
            coins >>= 1U;
        }
    }
}

/// Floats sum whole numbers exactly up to 2²⁴, and twice as fast as doubles. A draw's weights add up to at most the
/// rows.
bool is_exact_in_floats(const CountRows& table) {
    const double largest = double{1U << std::numeric_limits<float>::digits} / static_cast<double>(table.rows());
    return std::ranges::all_of(table.values, [largest](double count) {
        return std::abs(count) <= largest && count == static_cast<std::int32_t>(count);
    });
}

} // namespace

void for_each_draw(std::span<const CountRows* const> tables, const Draws& draws, const Monitor& monitor,
                   const std::function<void(std::size_t draw, CountsView sums)>& take) {
    std::vector<PlacedTable> whole;
    std::vector<PlacedTable> fractional;
    std::size_t width = 0;
    for (const CountRows* table : tables) {
        (is_exact_in_floats(*table) ? whole : fractional).push_back({.table = table, .first_sum = width});
        width += table->width;
    }
    const std::size_t rows = tables.front()->rows();
    const CountPanels<float> narrow(std::move(whole), rows);
    const CountPanels<double> wide(std::move(fractional), rows);
    // A batch's weights and sums share the cache with a panel.
    constexpr std::size_t numbers_in_batch = 80'000;
    const std::size_t batch =
        round_up_to(tile_draws, std::clamp<std::size_t>(numbers_in_batch / (rows + (3 * width)), 16, 1000));

    parallel_for((draws.count + batch - 1) / batch, [&](std::size_t turn) {
        monitor.throw_if_stopped();
        const std::size_t first = turn * batch;
        const std::size_t count = std::min(batch, draws.count - first);
        std::vector<float> weights(round_up_to(tile_draws, count) * rows);
        for (std::size_t draw = 0; draw < count; ++draw) {
            draw_weights(draws, first + draw, std::span(weights).subspan(draw * rows, rows));
        }
        const std::vector<float> narrow_products = narrow.times(weights);
        const std::vector<double> wide_products = wide.times(weights);
        std::vector<double> sums(width);
        for (std::size_t draw = 0; draw < count; ++draw) {
            narrow.put_sums(narrow_products, draw, sums);
            wide.put_sums(wide_products, draw, sums);
            take(first + draw, sums);
        }
    });
}

} // namespace verbena

#include "search/batches.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace verbena {
namespace {

/// Sorting only within pools of this many batches leaves a batch's members different in each epoch.
constexpr std::size_t batches_per_pool = 50;

Batch all_positions(std::size_t count) {
    Batch positions(count);
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

void sort_longest_first(std::span<std::size_t> positions, std::span<const std::size_t> lengths) {
    std::ranges::stable_sort(positions, std::greater(), [lengths](std::size_t position) { return lengths[position]; });
}

std::vector<std::span<std::size_t>> cut(std::span<std::size_t> positions, std::size_t size) {
    std::vector<std::span<std::size_t>> pieces;
    for (std::size_t start = 0; start < positions.size(); start += size) {
        pieces.push_back(positions.subspan(start, std::min(size, positions.size() - start)));
    }
    return pieces;
}

} // namespace

std::vector<Batch> plan_epoch(std::span<const std::size_t> lengths, std::size_t size, std::uint64_t seed,
                              std::uint64_t epoch) {
    std::seed_seq seeds{seed, seed >> 32U, epoch};
    std::mt19937_64 random(seeds);
    Batch order = all_positions(lengths.size());
    std::ranges::shuffle(order, random);

    std::vector<Batch> batches;
    for (const std::span<std::size_t> pool : cut(order, size * batches_per_pool)) {
        sort_longest_first(pool, lengths);
        for (const std::span<std::size_t> batch : cut(pool, size)) {
            batches.emplace_back(batch.begin(), batch.end());
        }
    }
    std::ranges::shuffle(batches, random);
    return batches;
}

std::vector<Batch> plan_by_tokens(std::span<const std::size_t> lengths, std::size_t max_tokens,
                                  std::size_t max_members) {
    Batch order = all_positions(lengths.size());
    sort_longest_first(order, lengths);

    std::vector<Batch> batches;
    for (const std::size_t position : order) {
        if (batches.empty() || batches.back().size() == max_members ||
            (batches.back().size() + 1) * lengths[batches.back().front()] > max_tokens) {
            batches.emplace_back();
        }
        batches.back().push_back(position);
    }
    return batches;
}

} // namespace verbena

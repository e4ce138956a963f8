#include "ratings/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace verbena {
namespace {

/// Below this, a sum of squares is what rounding leaves of equal values.
constexpr double least_squares = 1e-18;

/// The squared distance, summed over all ordered pairs of the values.
double disagreement_in(std::span<const double> values, MeasurementLevel level) {
    const auto count = static_cast<double>(values.size());
    if (level == MeasurementLevel::interval) {
        return 2 * count * moments_of(values).squares;
    }
    std::map<double, double> tallies;
    for (const double value : values) {
        ++tallies[value];
    }
    double unequal_pairs = 0;
    for (const auto& [value, tally] : tallies) {
        unequal_pairs += tally * (count - tally);
    }
    return unequal_pairs;
}

std::vector<double> mean_ranks(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        const auto ties = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>(ties.begin() - sorted.begin()) + (static_cast<double>(ties.size()) / 2));
    }
    return ranks;
}

} // namespace

std::optional<double> krippendorff_alpha(std::span<const std::vector<double>> units, MeasurementLevel level) {
    std::vector<double> pairable;
    double observed = 0;
    for (const std::vector<double>& unit : units) {
        if (unit.size() > 1) {
            observed += disagreement_in(unit, level) / static_cast<double>(unit.size() - 1);
            pairable.insert(pairable.end(), unit.begin(), unit.end());
        }
    }
    const double by_chance = disagreement_in(pairable, level);
    if (by_chance < least_squares) {
        return std::nullopt;
    }
    return 1 - (observed * static_cast<double>(pairable.size() - 1) / by_chance);
}

std::optional<double> pearson(std::span<const double> first, std::span<const double> second) {
    const Moments across = moments_of(first);
    const Moments up = moments_of(second);
    if (first.size() < 3 || across.squares < least_squares || up.squares < least_squares) {
        return std::nullopt;
    }
    double products = 0;
    for (std::size_t place = 0; place < first.size(); ++place) {
        products += (first[place] - across.mean) * (second[place] - up.mean);
    }
    return products / std::sqrt(across.squares * up.squares);
}

std::optional<double> spearman(std::span<const double> first, std::span<const double> second) {
    return pearson(mean_ranks(first), mean_ranks(second));
}

double Moments::deviation() const {
    return count > 1 && squares >= least_squares ? std::sqrt(squares / static_cast<double>(count - 1)) : 0;
}

std::optional<double> Moments::margin() const {
    if (count < 5) {
        return std::nullopt;
    }
    // The first terms of t's expansion around the normal quantile, which are within 1% from four degrees on.
    const auto freedom = static_cast<double>(count - 1);
    const double quantile = 1.96 + (2.372 / freedom) + (2.823 / (freedom * freedom)) + (2.556 / std::pow(freedom, 3));
    return quantile * deviation() / std::sqrt(static_cast<double>(count));
}

double Moments::z_score_of(double value) const {
    return deviation() > 0 ? (value - mean) / deviation() : 0;
}

Moments moments_of(std::span<const double> values) {
    Moments moments;
    for (const double value : values) {
        const double step = value - moments.mean;
        moments.mean += step / static_cast<double>(++moments.count);
        moments.squares += step * (value - moments.mean);
    }
    return moments;
}

double sign_test(std::size_t wins, std::size_t losses) {
    const auto trials = static_cast<double>(wins + losses);
    double log_chance = -trials * std::numbers::ln2;
    double tail = 0;
    for (std::size_t taken = 0; taken <= std::min(wins, losses); ++taken) {
        tail += std::exp(log_chance);
        log_chance += std::log((trials - static_cast<double>(taken)) / static_cast<double>(taken + 1));
    }
    return std::min(1.0, 2 * tail);
}

} // namespace verbena

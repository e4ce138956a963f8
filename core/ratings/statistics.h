// The statistics that ratings are judged by.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace verbena {

enum class MeasurementLevel : std::uint8_t { nominal, interval };

/// Krippendorff's alpha: 1 for perfect agreement and 0 for chance. Each unit holds the values that raters gave to one
/// thing. Nothing if no unit has two values, or all values are equal.
std::optional<double> krippendorff_alpha(std::span<const std::vector<double>> units, MeasurementLevel level);

/// Nothing for fewer than three pairs, or where one side is constant.
std::optional<double> pearson(std::span<const double> first, std::span<const double> second);
/// Ties share their mean rank.
std::optional<double> spearman(std::span<const double> first, std::span<const double> second);

struct Moments {
    std::size_t count = 0;
    double mean = 0;
    /// The sum of the squared distances from the mean.
    double squares = 0;

    /// Of the sample, with Bessel's correction. Zero for a single value.
    double deviation() const;
    /// Half of the mean's 95% interval, by Student's t. Nothing for fewer than five values.
    std::optional<double> margin() const;
    /// Zero where all values were equal.
    double z_score_of(double value) const;
};

Moments moments_of(std::span<const double> values);

/// The two-sided sign test: the chance of so uneven a split if neither side were better.
double sign_test(std::size_t wins, std::size_t losses);

} // namespace verbena

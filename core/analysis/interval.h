// How sure a score is.
#pragma once

#include <optional>

namespace verbena {

/// Holds the middle 95% of the bootstrap's resamples.
struct Interval {
    double low = 0;
    double high = 0;

    double half_width() const { return (high - low) / 2; }
    bool operator==(const Interval&) const = default;
};

struct Estimate {
    double score = 0;
    /// None where there are too few entries to resample.
    std::optional<Interval> interval;
};

} // namespace verbena

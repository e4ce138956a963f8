// An axis of a plot: which values it spans, where its ticks are, and where a value lies on the screen.
#pragma once

#include <QString>

#include <limits>
#include <vector>

namespace verbena {

/// The smallest range that holds every value that it was given.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value);
};

class Scale {
public:
    /// Widens `values` to round numbers, and lays them out from the pixel `from` to the pixel `to`, with about
    /// `tick_spacing` pixels between ticks.
    Scale(Extent values, double from, double to, double tick_spacing);

    double pixel_of(double value) const { return from_ + (value - low_) / (high_ - low_) * (to_ - from_); }
    std::vector<double> ticks() const;

private:
    double from_;
    double to_;
    double step_ = 1;
    double low_ = 0;
    double high_ = 1;
};

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `rough`.
double round_step(double rough);

QString tick_text(double value);

} // namespace verbena

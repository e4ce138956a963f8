#include "charts/scale.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace verbena {

void Extent::include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
}

double round_step(double rough) {
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const std::array factors{1, 2, 5, 10};
    return magnitude * *std::ranges::lower_bound(factors, std::min(rough / magnitude, 10.0));
}

Scale::Scale(Extent values, double from, double to, double tick_spacing) : from_(from), to_(to) {
    if (values.low > values.high) {
        values = {.low = 0, .high = 100};
    } else if (values.high - values.low < 1e-6) {
        values.high += 1;
    }
    step_ = round_step((values.high - values.low) / std::max(2.0, std::abs(to - from) / tick_spacing));
    low_ = std::floor(values.low / step_) * step_;
    high_ = std::ceil(values.high / step_) * step_;
}

std::vector<double> Scale::ticks() const {
    std::vector<double> values;
    for (auto steps = std::llround(low_ / step_); steps <= std::llround(high_ / step_); ++steps) {
        values.push_back(static_cast<double>(steps) * step_);
    }
    return values;
}

QString tick_text(double value) {
    return QLocale().toString(value).replace(u'-', u'−');
}

} // namespace verbena

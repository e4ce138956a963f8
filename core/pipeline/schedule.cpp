#include "pipeline/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace verbena {

Schedule::Schedule(const TrainingLength& length, std::int64_t steps_per_epoch) : step_limit_(length.steps) {
    if (length.epochs) {
        const auto steps = static_cast<std::int64_t>(std::ceil(*length.epochs * static_cast<double>(steps_per_epoch)));
        step_limit_ = std::min(steps, length.steps.value_or(steps));
    }
    if (length.minutes) {
        second_limit_ = *length.minutes * 60;
    }
}

double Schedule::progress(std::int64_t steps, double seconds) const {
    const double of_steps = step_limit_ ? static_cast<double>(steps) / static_cast<double>(*step_limit_) : 0;
    const double of_time = second_limit_ ? seconds / *second_limit_ : 0;
    return std::min(1.0, std::max(of_steps, of_time));
}

std::int64_t Schedule::total_steps(std::int64_t steps, double seconds) const {
    return std::llround(static_cast<double>(steps) / progress(steps, seconds));
}

double learning_rate_share(double progress, double warm_up, Decay decay) {
    constexpr double first_share = 0.1;
    if (progress < warm_up) {
        return std::lerp(first_share, 1.0, progress / warm_up);
    }
    const double fallen = (progress - warm_up) / (1 - warm_up);
    return decay == Decay::linear ? 1 - fallen : (1 + std::cos(std::numbers::pi * fallen)) / 2;
}

} // namespace verbena

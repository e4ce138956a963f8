// How far along training is, and the learning rate there.
#pragma once

#include "jobs/job.h"

namespace verbena {

class Schedule {
public:
    Schedule(const TrainingLength& length, std::int64_t steps_per_epoch);

    /// From 0 to 1: the share used of whichever limit is nearest.
    double progress(std::int64_t steps, double seconds) const;

    /// Exact if steps or epochs set the limit; otherwise an estimate from the pace so far.
    std::int64_t total_steps(std::int64_t steps, double seconds) const;

private:
    std::optional<std::int64_t> step_limit_;
    std::optional<double> second_limit_;
};

/// The share of the full learning rate: it rises from a tenth over the share `warm_up` of training, then falls to zero.
double learning_rate_share(double progress, double warm_up, Decay decay);

} // namespace verbena

// What a training will take, and what to know before it starts. The window, `train --estimate` and every start of a
// recipe go by the same estimate.
#pragma once

#include "actions/estimating/fitting.h"
#include "actions/modelling/train.h"
#include "estimates/speed.h"

namespace verbena {

struct TrainingEstimate {
    Platform platform;
    /// The job's, with the accumulation that fits.
    TrainingSettings settings;
    std::int64_t weights = 0;
    std::int64_t trained_weights = 0;
    std::int64_t samples = 0;

    /// One of the two is set by the user. The other is missing for a place whose devices are not known.
    std::optional<std::int64_t> steps;
    std::optional<double> seconds;
    SpeedForecast forecast;
    std::optional<CalibratedSpeed> speed;

    /// In bytes, at their peaks.
    double memory = 0;
    DiskNeed disk;

    std::vector<Message> warnings;
    std::optional<Refusal> refusal;
};

/// `out` is where the run would be. Nothing is downloaded or written.
TrainingEstimate estimate_training(const TrainingPlan& plan, const fs::path& out);

/// The plan with the estimate's accumulation and warnings. Throws its refusal.
TrainingPlan fitted_to_machine(TrainingPlan plan, const fs::path& out);

/// As `find_devices`, but an answer is kept for some minutes.
Devices recent_devices();

} // namespace verbena

// How fast a training goes: by its arithmetic and the rates of a typical device, and then by what this device has done.
#pragma once

#include "estimates/workload.h"
#include "jobs/run_folder.h"

namespace verbena {

/// Source and target tokens, as a run reports them.
double typical_tokens_per_second(const Workload& workload, const TrainingSettings& settings, const Platform& platform);

/// What was expected of a run. Its folder keeps it, so that later estimates learn from what came of it.
struct SpeedForecast {
    /// Equal for runs whose speeds say something about each other.
    std::string platform;
    std::int64_t weights = 0;
    double typical_tokens_per_second = 0;
};

SpeedForecast forecast_speed(const Workload& workload, const TrainingSettings& settings, const Platform& platform);

inline constexpr const char* forecast_file = "forecast.json";
std::string to_json_text(const SpeedForecast& forecast);

struct CalibratedSpeed {
    double tokens_per_second = 0;
    /// How many earlier runs it goes by.
    std::size_t runs = 0;
};

/// Corrects the forecast by the median error of the last few of `earlier` on the same platform. Runs of a model of
/// about the same size come first.
CalibratedSpeed calibrate(const SpeedForecast& forecast, std::span<const RunFolder> earlier);

} // namespace verbena

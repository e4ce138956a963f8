#include "estimates/speed.h"

#include "base/json.h"
#include "jobs/run_follower.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace verbena {

// NOLINTNEXTLINE(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SpeedForecast, platform, weights, typical_tokens_per_second)

namespace {

/// Of one core or card. docs/estimates.md says where they come from.
struct DeviceRates {
    double operations_per_second = 0;
    double updated_weights_per_second = 0;
    /// What a block costs in a pass however small it is, which on a GPU is the launching of its kernels.
    double seconds_per_block = 0;
};

DeviceRates rates_of(const Platform& platform) {
    const bool is_fast = platform.uses_bf16 && platform.has_bf16;
    if (platform.is_gpu) {
        return {.operations_per_second = is_fast ? 100e12 : 5e12,
                .updated_weights_per_second = is_fast ? 50e9 : 8e9,
                .seconds_per_block = 1e-3};
    }
    // Each further core adds a little less than the one before.
    const double cores = std::max(1.0, static_cast<double>(platform.cores) / static_cast<double>(platform.ranks));
    return {.operations_per_second = (is_fast ? 420e9 : 110e9) * std::pow(cores, 0.85),
            .updated_weights_per_second = 0.8e9 * std::sqrt(cores),
            .seconds_per_block = 0.5e-3};
}

/// Those of the matrix products. What lies between the products counts as so much more width.
double operations_per_sample(const Workload& workload, const TrainingSettings& settings) {
    constexpr double width_between_products = 100;
    const ModelConfig& config = workload.config;
    const auto width = static_cast<double>(config.width);
    const auto heads = static_cast<double>(config.heads * config.head_width);
    const auto hidden = static_cast<double>(config.feed_forward_width * (config.is_gated ? 3 : 2));
    const auto [source, target] = workload.mean;
    const double encoder = static_cast<double>(config.encoder_layers) * source * (4 * heads + hidden);
    const double decoder =
        static_cast<double>(config.decoder_layers) * (target * (6 * heads + hidden) + source * 2 * heads);
    const double head = target * static_cast<double>(config.vocabulary_size);
    // Forward, backward to the inputs, and backward to the weights that are trained.
    const double products = settings.lora ? 2 : 3;
    const double in_blocks = products + (settings.gradient_checkpointing ? 1 : 0);
    return 2 * (in_blocks * (encoder + decoder) + products * head) * width +
           6 * (encoder + decoder + head) * width_between_products;
}

struct PastSpeed {
    bool is_alike = false;
    /// Measured over forecast.
    double ratio = 1;
};

/// Nothing for a run on another platform, too short to tell, or damaged.
std::optional<PastSpeed> past_speed_of(const RunFolder& run, const SpeedForecast& forecast) {
    constexpr double fewest_seconds = 5;
    constexpr std::int64_t fewest_steps = 5;
    try {
        const auto then = read_json(run.path() / forecast_file).get<SpeedForecast>();
        if (then.platform != forecast.platform) {
            return std::nullopt;
        }
        RunFollower follower = RunFollower::from_near_end(run);
        follower.update();
        const RunStatus& status = follower.status();
        const Trained last = status.steps.empty() ? Trained() : status.steps.back();
        const double ratio = last.tokens_per_second / then.typical_tokens_per_second;
        if (!status.place.empty() || last.seconds < fewest_seconds || last.step < fewest_steps ||
            !std::isnormal(ratio)) {
            return std::nullopt;
        }
        return PastSpeed{.is_alike = then.weights < 2 * forecast.weights && forecast.weights < 2 * then.weights,
                         .ratio = ratio};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

double typical_tokens_per_second(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    const DeviceRates rates = rates_of(platform);
    const std::int64_t batch = std::min(settings.batch, workload.samples);
    const std::int64_t share = platform.share_of(batch);
    const std::int64_t blocks = workload.config.encoder_layers + workload.config.decoder_layers;
    const double seconds =
        static_cast<double>(share) * operations_per_sample(workload, settings) / rates.operations_per_second +
        static_cast<double>(count_trained_weights(workload, settings)) / rates.updated_weights_per_second +
        static_cast<double>(blocks * std::min(settings.accumulation, share)) * rates.seconds_per_block;
    return static_cast<double>(batch) * workload.mean.total() / seconds;
}

SpeedForecast forecast_speed(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    return {.platform = fmt::format("{}, {} cores, {} ranks, {}", platform.name, platform.cores, platform.ranks,
                                    platform.uses_bf16 ? "bf16" : "fp32"),
            .weights = count_parameters(workload.config),
            .typical_tokens_per_second = typical_tokens_per_second(workload, settings, platform)};
}

std::string to_json_text(const SpeedForecast& forecast) {
    return Json(forecast).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

CalibratedSpeed calibrate(const SpeedForecast& forecast, std::span<const RunFolder> earlier) {
    constexpr std::size_t most_runs = 5;
    std::vector<double> alike;
    std::vector<double> others;
    for (const RunFolder& run : std::views::reverse(earlier)) {
        if (const std::optional<PastSpeed> past = past_speed_of(run, forecast)) {
            (past->is_alike ? alike : others).push_back(past->ratio);
        }
        if (alike.size() == most_runs) {
            break;
        }
    }
    std::vector<double>& ratios = alike.empty() ? others : alike;
    ratios.resize(std::min(ratios.size(), most_runs));
    std::ranges::sort(ratios);
    const double median = ratios.empty() ? 1 : (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
    return {.tokens_per_second = median * forecast.typical_tokens_per_second, .runs = ratios.size()};
}

} // namespace verbena

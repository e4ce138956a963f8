#include "actions/estimating/estimate.h"

#include "actions/estimating/vocabulary_warnings.h"
#include "actions/modelling/models.h"
#include "estimates/measure.h"
#include "estimates/memory.h"
#include "jobs/survey_cpu.h"
#include "queue/enlisting.h"
#include "queue/queue.h"
#include "runtime/runtime.h"

#include <chrono>
#include <cmath>
#include <mutex>

namespace verbena {
namespace {

Platform platform_for(const Hardware& hardware) {
    // Of another place nothing is known, but that people go there for a GPU.
    const Devices elsewhere{.cpu = {.name = hardware.placement.place},
                            .gpus = {{.name = hardware.placement.place, .has_bf16 = true}}};
    const bool is_here = hardware.placement.place.empty();
    Platform platform = choose_platform(hardware, is_here ? recent_devices() : elsewhere);
    if (hardware.placement.memory_gb) {
        platform.memory = *hardware.placement.memory_gb * 1e9;
    } else if (!is_here) {
        platform.memory.reset();
    }
    return platform;
}

/// Those that the queue remembers, and then those beside `out`.
std::vector<RunFolder> runs_to_learn_from(const fs::path& out) {
    const fs::path home = fs::weakly_canonical(fs::absolute(RunFolder(out).path())).parent_path();
    std::vector<RunFolder> runs;
    for (const ListedJob& job : list_jobs()) {
        if (job.run.path().parent_path() != home) {
            runs.push_back(job.run);
        }
    }
    std::ranges::move(list_runs(home), std::back_inserter(runs));
    return runs;
}

void estimate_time(TrainingEstimate& estimate, const Workload& workload) {
    // Checkpoints and saved states are spaced so that they take about this share.
    constexpr double share_of_steps = 0.95;
    const std::optional<double>& minutes = estimate.settings.length.minutes;
    estimate.steps = count_steps(workload, estimate.settings);
    if (!estimate.speed) {
        estimate.seconds = minutes ? std::optional(*minutes * 60) : std::nullopt;
        return;
    }
    const double tokens_in_step =
        static_cast<double>(std::min(estimate.settings.batch, workload.samples)) * workload.mean.total();
    const double seconds_per_step = tokens_in_step / estimate.speed->tokens_per_second / share_of_steps;
    if (estimate.steps) {
        estimate.seconds = static_cast<double>(*estimate.steps) * seconds_per_step;
    }
    if (minutes && (!estimate.seconds || *estimate.seconds > *minutes * 60)) {
        estimate.seconds = *minutes * 60;
        estimate.steps = std::max<std::int64_t>(1, std::llround(*estimate.seconds / seconds_per_step));
    }
}

void warn_of_machine(TrainingEstimate& estimate, const TrainingJob& job) {
    constexpr double seconds_in_a_day = 86'400;
    if (estimate.settings.accumulation > job.training.accumulation) {
        estimate.warnings.emplace_back(phrase("To fit the memory, each batch of %1 goes through the model in %2 "
                                              "parts. The model learns the same from it."),
                                       job.training.batch, estimate.settings.accumulation);
    }
    if (estimate.refusal || estimate.platform.is_gpu || !job.hardware.placement.place.empty()) {
        return;
    }
    if (const std::int64_t free = recent_devices().cpu.free_memory; estimate.memory > static_cast<double>(free)) {
        estimate.warnings.emplace_back(
            phrase("Training needs about %1 of memory, and only %2 is free now; close other programs."),
            spell_size(estimate.memory), spell_size(static_cast<double>(free)));
    }
    if (estimate.seconds > 2 * seconds_in_a_day) {
        estimate.warnings.emplace_back(phrase("Without a GPU this takes about %1 days; a smaller model or a shorter "
                                              "training would end sooner."),
                                       std::llround(*estimate.seconds / seconds_in_a_day));
    }
}

} // namespace

TrainingEstimate estimate_training(const TrainingPlan& plan, const fs::path& out) {
    const TrainingJob& job = plan.job;
    const Workload workload = measure_workload(job, plan.pairs.train, plan.pairs.dev);
    const Platform platform = platform_for(job.hardware);
    const std::optional<TrainingSettings> fitting = split_to_fit(workload, job.training, platform);
    const TrainingSettings& settings = fitting ? *fitting : job.training;
    const bool needs_download = job.model_folder && !find_local_model(job.model_name, ModelFiles::all);

    TrainingEstimate estimate{.platform = platform,
                              .settings = settings,
                              .weights = count_parameters(workload.config),
                              .trained_weights = count_trained_weights(workload, settings),
                              .samples = workload.samples,
                              .forecast = forecast_speed(workload, settings, platform),
                              .memory = peak_memory(workload, settings, platform),
                              .disk = disk_need(workload, settings, out, needs_download),
                              .warnings = vocabulary_warnings(plan)};
    estimate.refusal = fitting ? refusal_for_disk(workload, settings, estimate.disk)
                               : refusal_for_memory(workload, settings, platform);
    if (job.hardware.placement.place.empty()) {
        estimate.speed = calibrate(estimate.forecast, runs_to_learn_from(out));
    }
    estimate_time(estimate, workload);
    warn_of_machine(estimate, job);
    return estimate;
}

TrainingPlan fitted_to_machine(TrainingPlan plan, const fs::path& out) {
    // Only with the runtime is it known whether there is a GPU.
    require_runtime_for(entry_for(plan.job.hardware.placement));
    TrainingEstimate estimate = estimate_training(plan, out);
    if (estimate.refusal) {
        throw Error(estimate.refusal->reason);
    }
    plan.job.training = estimate.settings;
    std::ranges::move(estimate.warnings, std::back_inserter(plan.pairs.notices));
    plan.files[forecast_file] = to_json_text(estimate.forecast);
    return plan;
}

Devices recent_devices() {
    // An estimate is no reason to fetch half a gigabyte.
    if (!find_runtime()) {
        return {.cpu = survey_cpu(), .gpu_obstacle = Message(phrase("the runtime for models has not been fetched"))};
    }
    using Clock = std::chrono::steady_clock;
    static std::mutex mutex;
    static std::optional<Devices> known;
    static Clock::time_point asked;
    const std::scoped_lock lock(mutex);
    if (!known || Clock::now() - asked > std::chrono::minutes(5)) {
        known = find_devices();
        asked = Clock::now();
    }
    return *known;
}

} // namespace verbena

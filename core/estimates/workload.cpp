#include "estimates/workload.h"

#include "models/adapter_config.h"

#include <cmath>

namespace verbena {

Workload untrimmed(Workload workload) {
    workload.config.vocabulary_size =
        std::max(workload.config.vocabulary_size, workload.stored_tokens + workload.new_tokens);
    return workload;
}

std::int64_t count_trained_weights(const Workload& workload, const TrainingSettings& settings) {
    if (!settings.lora) {
        return count_parameters(workload.config);
    }
    ModelConfig without_new_rows = workload.config;
    without_new_rows.vocabulary_size -= workload.new_tokens;
    return count_lora_parameters(workload.config, settings.lora->rank, settings.lora->targets) +
           count_parameters(workload.config) - count_parameters(without_new_rows);
}

std::optional<std::int64_t> count_steps(const Workload& workload, const TrainingSettings& settings) {
    const TrainingLength& length = settings.length;
    if (!length.epochs) {
        return length.steps;
    }
    const std::int64_t in_epoch = (workload.samples + settings.batch - 1) / settings.batch;
    const auto steps = static_cast<std::int64_t>(std::ceil(*length.epochs * static_cast<double>(in_epoch)));
    return std::min(steps, length.steps.value_or(steps));
}

Platform choose_platform(const Hardware& hardware, const Devices& devices) {
    Platform platform{.name = devices.cpu.name,
                      .has_bf16 = devices.cpu.has_bf16,
                      .cores = devices.cpu.cores,
                      .ranks = hardware.ranks,
                      .memory = static_cast<double>(devices.cpu.memory)};
    if (hardware.device != Device::cpu && !devices.gpu_obstacle && !devices.gpus.empty()) {
        const GpuDevice& gpu = devices.gpus.front();
        platform.name = gpu.name;
        platform.is_gpu = true;
        platform.has_bf16 = gpu.has_bf16;
        platform.memory = static_cast<double>(gpu.memory);
    }
    platform.uses_bf16 =
        hardware.precision == Precision::bf16 || (platform.has_bf16 && hardware.precision != Precision::fp32);
    return platform;
}

} // namespace verbena

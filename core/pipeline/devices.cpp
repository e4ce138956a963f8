#include "pipeline/devices.h"

#include "jobs/survey_cpu.h"
#include "kernels/gpus.h"

namespace verbena {

Devices survey_devices() {
    Devices devices{.cpu = survey_cpu(), .gpu_obstacle = load_cuda()};
    devices.cpu.cores = thread_count();
    for (const Gpu& gpu : list_gpus()) {
        devices.gpus.push_back(
            {.name = gpu.name, .memory = gpu.memory, .has_bf16 = gpu.has_bf16(), .obstacle = load_cuda_for(gpu)});
    }
    return devices;
}

} // namespace verbena

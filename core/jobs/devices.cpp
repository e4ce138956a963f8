#include "jobs/devices.h"

#include "base/json.h"
#include "jobs/child_process.h"
#include "jobs/worker.h"

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CpuDevice, name, cores, has_bf16, memory, free_memory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GpuDevice, name, memory, has_bf16, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Devices, cpu, gpus, gpu_obstacle)
// NOLINTEND(misc-const-correctness)

std::string to_json_text(const Devices& devices) {
    return Json(devices).dump(2, ' ', false, Json::error_handler_t::replace);
}

Devices parse_devices(std::string_view json_text) {
    try {
        return Json::parse(json_text).get<Devices>();
    } catch (const Json::exception& exception) {
        throw Error(phrase("The worker's list of devices cannot be read: %1."), reason_of(exception));
    }
}

Devices find_devices() {
    const ProgramResult result = run_to_end(worker_invocation({"--devices"}));
    if (!result.exit.is_success()) {
        throw Error(phrase("The worker could not list the devices; it said: %1"), result.complaint);
    }
    return parse_devices(result.output);
}

} // namespace verbena

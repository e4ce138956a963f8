#include "jobs/survey_cpu.h"

#include "base/platform.h"
#include "platform/machine.h"
#include "text/unicode.h"

namespace verbena {

CpuDevice survey_cpu() {
    const MachineMemory memory = usable_memory();
    return {.name = std::string(trim(processor_name())),
            .cores = processor_count(),
            .has_bf16 = processor_has_bf16(),
            .memory = memory.total,
            .free_memory = memory.free};
}

} // namespace verbena

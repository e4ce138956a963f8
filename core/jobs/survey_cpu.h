// As much of this machine's devices as can be told without the worker.
#pragma once

#include "jobs/devices.h"

namespace verbena {

CpuDevice survey_cpu();

} // namespace verbena

#pragma once

#include "jobs/devices.h"

namespace verbena {

/// Looks at this machine. It loads CUDA if there is a driver.
Devices survey_devices();

} // namespace verbena

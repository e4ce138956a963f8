// Settles a job's `auto` device and precision on this machine.
#pragma once

#include "kernels/backend.h"
#include "pipeline/workplace.h"

namespace verbena {

/// Refuses a GPU that was asked for and cannot be used. Where the choice was left open, it gives notice instead.
Backend backend_for_training(const Hardware& hardware, const Workplace& workplace);
Backend backend_for_generation(const Hardware& hardware, const Monitor& monitor, int ranks_here = 1);

Started started_on(Backend backend, std::int64_t parameters, Rank rank = {});

} // namespace verbena

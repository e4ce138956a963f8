// How much memory the worker takes, and how to tell that there was no more.
#pragma once

#include "kernels/backend.h"

#include <exception>

namespace verbena {

/// The most bytes that this process has held on the processor.
std::int64_t peak_memory(Backend backend);

/// Whether that is the cause, in whichever library or on whichever processor.
bool is_out_of_memory(const std::exception& exception);

} // namespace verbena

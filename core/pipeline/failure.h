#pragma once

#include "base/message.h"
#include "jobs/run_folder.h"

#include <exception>

namespace verbena {

/// What to tell the user about an exception that has ended the work on `run`, or work that has none.
Message explain_failure(const std::exception& exception, const std::optional<RunFolder>& run = {});

} // namespace verbena

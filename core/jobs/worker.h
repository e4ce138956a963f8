// The one way to start the worker.
#pragma once

#include "platform/processes.h"

namespace verbena {

/// `verbena-worker`, which lies beside the running program, with what it needs in its environment to find LibTorch.
/// Throws `RuntimeMissing` if there is none.
Invocation worker_invocation(std::vector<std::string> arguments = {});

} // namespace verbena

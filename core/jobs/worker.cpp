#include "jobs/worker.h"

#include "base/platform.h"
#include "platform/libraries.h"
#include "runtime/runtime.h"

namespace verbena {

Invocation worker_invocation(std::vector<std::string> arguments) {
    Invocation worker{.words = std::move(arguments)};
    worker.words.insert(worker.words.begin(), program_folder() / "verbena-worker");
    put_libraries_first(worker, require_runtime() / "lib");
    // OpenMP reads this before `main`. Left alone, LibTorch's threads spin for milliseconds while they wait, and
    // training is ten times slower whenever another program wants one of the cores.
    worker.variables["GOMP_SPINCOUNT"] = environment("GOMP_SPINCOUNT").value_or("2000");
    return worker;
}

} // namespace verbena

#include "engine/batch_runner.h"

#include "base/parallel.h"

#include <ATen/Parallel.h>
#include <c10/core/InferenceMode.h>
#include <c10/util/ScopeExit.h>

#include <utility>

namespace verbena {

void run_batches(at::Device device, std::size_t batches, const std::function<void(std::size_t)>& work) {
    const int threads = at::get_num_threads();
    if (!device.is_cpu() || threads == 1 || std::cmp_less(batches, threads)) {
        const c10::InferenceMode inference;
        for (std::size_t index = 0; index < batches; ++index) {
            work(index);
        }
        return;
    }
    // A batch on each core is faster than all cores on each batch, where every small operator waits for the slowest.
    const auto restore = c10::make_scope_exit([threads] { at::set_num_threads(threads); });
    parallel_for(batches, [&work](std::size_t index) {
        const c10::InferenceMode inference;
        at::set_num_threads(1);
        work(index);
    });
}

} // namespace verbena

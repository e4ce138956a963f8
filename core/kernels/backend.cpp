#include "kernels/backend.h"

#include "base/platform.h"
#include "kernels/gpus.h"
#include "platform/machine.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/AutogradState.h>
#include <fbgemm/Fbgemm.h>
#include <fmt/format.h>
#include <mimalloc.h>

namespace verbena {

void prepare_runtime() {
    // Every step frees and asks for the same large blocks. In one range of addresses that is never handed back, they
    // need no fresh pages from the kernel. Only what is touched takes memory. glibc's heap fragments to twice the size.
    ::mi_option_disable(mi_option_allow_decommit);
    ::mi_option_enable(mi_option_large_os_pages);
    const auto memory = static_cast<std::size_t>(physical_memory());
    ::mi_reserve_os_memory(memory / 2, /*commit=*/true, /*allow_large=*/true);

    // Adam's moments for unseen tokens decay to denormals, which some processors take a hundred times as long over.
    at::Context::setFlushDenormal(true);
    if (!environment("OMP_NUM_THREADS")) {
        at::set_num_threads(std::min(at::get_num_threads(), static_cast<int>(processor_count())));
    }
    // With one device, handing the backward pass to another thread only costs time.
    c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
    // cuDNN's attention compiles a kernel for each new sequence length.
    at::globalContext().setSDPUseCuDNN(false);
}

int thread_count() {
    return at::get_num_threads();
}

void share_threads_among(int processes) {
    if (!environment("OMP_NUM_THREADS")) {
        at::set_num_threads(std::max(1, at::get_num_threads() / processes));
    }
}

bool has_fast_bf16(Backend::Processor processor) {
    if (processor == Backend::Processor::cuda) {
        return list_gpus().at(0).has_bf16();
    }
    return processor_has_bf16();
}

bool has_int8() {
    return fbgemm::fbgemmSupportedCPU();
}

std::string describe(Backend::Processor processor) {
    if (processor == Backend::Processor::cpu) {
        const int threads = at::get_num_threads();
        return fmt::format("CPU, {} {}", threads, threads == 1 ? "thread" : "threads");
    }
    return list_gpus().at(0).name;
}

} // namespace verbena

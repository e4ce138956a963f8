#include "kernels/backend.h"

#include "base/files.h"
#include "base/platform.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/AutogradState.h>
#include <dlfcn.h>
#include <fbgemm/Fbgemm.h>
#include <fmt/format.h>
#include <mimalloc.h>
#include <unistd.h>

#include <array>

namespace verbena {
namespace {

/// NVIDIA's driver is asked directly, because LibTorch tells these things only to code that is built against CUDA.
template <typename... Arguments>
void ask_driver(const char* function, Arguments... arguments) {
    void* driver = ::dlopen("libcuda.so.1", RTLD_LAZY);
    reinterpret_cast<int (*)(Arguments...)>(::dlsym(driver, function))(arguments...);
}

/// 75 for Turing, 80 for Ampere, and so on.
int compute_capability() {
    constexpr int major_attribute = 75;
    constexpr int minor_attribute = 76;
    int major = 0;
    int minor = 0;
    ask_driver("cuDeviceGetAttribute", &major, major_attribute, 0);
    ask_driver("cuDeviceGetAttribute", &minor, minor_attribute, 0);
    return 10 * major + minor;
}

fs::path libtorch_folder() {
    Dl_info library{};
    ::dladdr(reinterpret_cast<void*>(&at::get_num_threads), &library);
    return fs::path(library.dli_fname).parent_path();
}

} // namespace

void prepare_runtime() {
    // Every step frees and asks for the same large blocks. In one range of addresses that is never handed back, they
    // need no fresh pages from the kernel. Only what is touched takes memory. glibc's heap fragments to twice the size.
    ::mi_option_disable(mi_option_allow_decommit);
    ::mi_option_enable(mi_option_large_os_pages);
    const auto memory = static_cast<std::size_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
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

bool has_gpu_driver() {
    return ::dlopen("libcuda.so.1", RTLD_LAZY) != nullptr;
}

std::optional<Message> load_cuda() {
    constexpr int turing = 75;
    if (!has_gpu_driver()) {
        return Message(phrase("this machine has no NVIDIA driver"));
    }
    if (::dlopen((libtorch_folder() / "libtorch_cuda.so").c_str(), RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        return Message(phrase("LibTorch's CUDA libraries do not load (%1); ./bootstrap build installs them"),
                       ::dlerror());
    }
    if (!at::hasCUDA()) {
        return Message(phrase("the NVIDIA driver offers no GPU, or is too old for CUDA 13"));
    }
    if (compute_capability() < turing) {
        return Message(phrase("LibTorch needs a Turing card, such as the T4, or a newer one"));
    }
    return std::nullopt;
}

bool has_fast_bf16(Backend::Processor processor) {
    constexpr int ampere = 80;
    if (processor == Backend::Processor::cuda) {
        return compute_capability() >= ampere;
    }
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

bool has_int8() {
    return fbgemm::fbgemmSupportedCPU();
}

std::string describe(Backend::Processor processor) {
    if (processor == Backend::Processor::cpu) {
        const int threads = at::get_num_threads();
        return fmt::format("CPU, {} {}", threads, threads == 1 ? "thread" : "threads");
    }
    std::array<char, 256> name{};
    ask_driver("cuDeviceGetName", name.data(), static_cast<int>(name.size()), 0);
    return name.data();
}

} // namespace verbena

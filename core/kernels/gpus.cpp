#include "kernels/gpus.h"

#include "base/files.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <dlfcn.h>

#include <array>

namespace verbena {
namespace {

constexpr const char* driver_library = "libcuda.so.1";

/// NVIDIA's driver is asked directly, because LibTorch tells these things only to code that is built against CUDA.
/// Returns whether it answered.
template <typename... Arguments>
bool ask_driver(const char* function, Arguments... arguments) {
    void* driver = ::dlopen(driver_library, RTLD_LAZY);
    void* entry = driver == nullptr ? nullptr : ::dlsym(driver, function);
    return entry != nullptr && reinterpret_cast<int (*)(Arguments...)>(entry)(arguments...) == 0;
}

Gpu gpu_at(int device) {
    constexpr int major_attribute = 75;
    constexpr int minor_attribute = 76;
    std::array<char, 256> name{};
    std::size_t memory = 0;
    int major = 0;
    int minor = 0;
    ask_driver("cuDeviceGetName", name.data(), static_cast<int>(name.size()), device);
    ask_driver("cuDeviceTotalMem_v2", &memory, device);
    ask_driver("cuDeviceGetAttribute", &major, major_attribute, device);
    ask_driver("cuDeviceGetAttribute", &minor, minor_attribute, device);
    return {.name = name.data(), .memory = static_cast<std::int64_t>(memory), .capability = 10 * major + minor};
}

fs::path libtorch_folder() {
    Dl_info library{};
    ::dladdr(reinterpret_cast<void*>(&at::get_num_threads), &library);
    return fs::path(library.dli_fname).parent_path();
}

} // namespace

bool has_gpu_driver() {
    return ::dlopen(driver_library, RTLD_LAZY) != nullptr;
}

std::vector<Gpu> list_gpus() {
    int count = 0;
    if (!ask_driver("cuInit", 0U) || !ask_driver("cuDeviceGetCount", &count)) {
        return {};
    }
    std::vector<Gpu> gpus;
    gpus.reserve(static_cast<std::size_t>(count));
    for (int device = 0; device < count; ++device) {
        gpus.push_back(gpu_at(device));
    }
    return gpus;
}

std::optional<Message> load_cuda_for(const Gpu& gpu) {
    constexpr int turing = 75;
    constexpr int cuda_13 = 13'000;
    if (gpu.capability < turing) {
        return Message(phrase("the %1 is too old: LibTorch needs a Turing card, such as the T4, or a newer one"),
                       gpu.name);
    }
    if (int version = 0; ask_driver("cuDriverGetVersion", &version) && version < cuda_13) {
        return Message(phrase("the NVIDIA driver is too old: it offers CUDA %1.%2, and LibTorch needs CUDA 13, which "
                              "came with driver 580"),
                       version / 1000, version % 1000 / 10);
    }
    if (::dlopen((libtorch_folder() / "libtorch_cuda.so").c_str(), RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        return Message(phrase("LibTorch's CUDA libraries do not load (%1); ./bootstrap build installs them"),
                       ::dlerror());
    }
    if (!at::hasCUDA()) {
        return Message(phrase("LibTorch does not find the GPU that the NVIDIA driver lists"));
    }
    return std::nullopt;
}

std::optional<Message> load_cuda() {
    if (!has_gpu_driver()) {
        return Message(phrase("this machine has no NVIDIA driver"));
    }
    const std::vector<Gpu> gpus = list_gpus();
    if (gpus.empty()) {
        return Message(phrase("the NVIDIA driver offers no GPU"));
    }
    return load_cuda_for(gpus.front());
}

} // namespace verbena

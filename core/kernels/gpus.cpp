#include "kernels/gpus.h"

#include "base/files.h"
#include "platform/libraries.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

#include <array>

namespace verbena {
namespace {

SharedLibrary gpu_driver() {
    return SharedLibrary(library_name("cuda", 1));
}

/// NVIDIA's driver is asked directly, because LibTorch tells these things only to code that is built against CUDA.
/// Returns whether it answered.
template <typename... Arguments>
bool ask_driver(const char* function, Arguments... arguments) {
    int (*entry)(Arguments...) = nullptr;
    return gpu_driver().find(entry, function) && entry(arguments...) == 0;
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
    return library_that_holds(reinterpret_cast<void*>(&at::get_num_threads)).parent_path();
}

} // namespace

bool has_gpu_driver() {
    return gpu_driver().is_loaded();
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
    const SharedLibrary cuda(libtorch_folder() / library_name("torch_cuda"), SharedLibrary::Symbols::shared);
    if (!cuda.is_loaded()) {
        return Message(phrase("LibTorch's CUDA libraries do not load (%1); verbena-cli runtime fetch --for gpu "
                              "installs them, and so does ./bootstrap build in a checkout"),
                       cuda.failure());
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

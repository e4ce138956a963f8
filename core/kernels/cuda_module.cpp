#include "kernels/cuda_module.h"

#include "base/error.h"
#include "base/platform.h"

#include <dlfcn.h>

namespace verbena {

const CudaModule& cuda_module() {
    void* library = ::dlopen((program_folder() / "libverbena-cuda.so").c_str(), RTLD_NOW);
    const void* module = library == nullptr ? nullptr : ::dlsym(library, cuda_module_symbol);
    if (module == nullptr) {
        throw Error(phrase("Several GPUs and CUDA graphs need Verbena's CUDA module, which does not load (%1); run "
                           "./bootstrap build on a machine with a GPU."),
                    ::dlerror());
    }
    return *static_cast<const CudaModule*>(module);
}

} // namespace verbena

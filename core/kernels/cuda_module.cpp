#include "kernels/cuda_module.h"

#include "base/error.h"
#include "base/platform.h"
#include "platform/libraries.h"

namespace verbena {

const CudaModule& cuda_module() {
    const SharedLibrary library(program_folder() / library_name("verbena-cuda"));
    const CudaModule* module = nullptr;
    if (!library.find(module, cuda_module_symbol)) {
        throw Error(phrase("Several GPUs and CUDA graphs need Verbena's CUDA module, which does not load (%1); run "
                           "./bootstrap build on a machine with a GPU."),
                    library.failure());
    }
    return *module;
}

} // namespace verbena

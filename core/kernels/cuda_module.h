// The little that can only be said in CUDA's own terms. It is a library beside the worker, `app/cuda`, which is built
// only where CUDA's headers are installed and loaded only when a GPU needs it.
#pragma once

#include <c10/util/intrusive_ptr.h>

#include <functional>

namespace c10d {
class Backend;
class Store;
} // namespace c10d

namespace verbena {

struct CudaModule {
    /// Connects this rank's GPU to the others'.
    c10::intrusive_ptr<c10d::Backend> (*connect_nccl)(const c10::intrusive_ptr<c10d::Store>& store, int rank,
                                                      int count);

    /// Calls `work` twice, and gives a function that launches the same kernels on the same memory again. All graphs
    /// share their working memory, so `work` must leave its results in tensors that were there before.
    std::function<void()> (*record_graph)(const std::function<void()>& work);
};

/// The name of the library's `CudaModule`.
inline constexpr const char* cuda_module_symbol = "verbena_cuda_module";

/// After `load_cuda`.
const CudaModule& cuda_module();

} // namespace verbena

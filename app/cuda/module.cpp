// libverbena-cuda.so: NCCL and CUDA graphs, for the worker to load. It is host code, and needs no nvcc.

#include "kernels/cuda_module.h"

#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAFunctions.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

#include <memory>

namespace {

c10::intrusive_ptr<c10d::Backend> connect_nccl(const c10::intrusive_ptr<c10d::Store>& store, int rank, int count) {
    return c10::make_intrusive<c10d::ProcessGroupNCCL>(store, rank, count);
}

std::function<void()> record_graph(const std::function<void()>& work) {
    // The default stream cannot be captured, and only graphs of one stream can share memory.
    static const c10::cuda::CUDAStream stream = c10::cuda::getStreamFromPool();
    // A pool goes with the last graph that uses it.
    static std::weak_ptr<at::cuda::CUDAGraph> earlier;
    const std::shared_ptr<at::cuda::CUDAGraph> sharer = earlier.lock();

    c10::cuda::device_synchronize();
    const c10::cuda::CUDAStreamGuard on_own_stream(stream);
    // cuBLAS and others set themselves up at their first use, which must not be captured.
    work();
    c10::cuda::device_synchronize();
    c10::cuda::CUDACachingAllocator::emptyCache();

    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    // NCCL's watchdog goes on asking CUDA from a thread of its own.
    graph->capture_begin(sharer ? sharer->pool() : at::cuda::graph_pool_handle(), cudaStreamCaptureModeThreadLocal);
    try {
        work();
    } catch (...) {
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    c10::cuda::device_synchronize();
    earlier = graph;
    return [graph] { graph->replay(); };
}

} // namespace

extern "C" const verbena::CudaModule verbena_cuda_module{.connect_nccl = connect_nccl, .record_graph = record_graph};

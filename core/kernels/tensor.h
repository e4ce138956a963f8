// LibTorch's tensor, and the ways in and out of it.
#pragma once

#include "kernels/backend.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/tensor.h>

#include <span>

namespace verbena {

using at::Tensor;

inline at::Device device_of(Backend backend) {
    return backend.is_cpu() ? at::kCPU : at::kCUDA;
}

/// The type of the rows that matrix products take and give.
inline at::ScalarType product_type(Backend backend) {
    return backend.numbers == Backend::Numbers::fp32 ? at::kFloat : at::kBFloat16;
}

constexpr std::int64_t round_up(std::int64_t count, std::int64_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// A copy of `values` on `device`, made without waiting for the device's queue.
inline Tensor index_tensor(at::IntArrayRef values, at::Device device) {
    return at::tensor(values, at::kLong).to(device, at::kLong, /*non_blocking=*/true);
}

/// An embedding's gradient may be sparse.
inline Tensor dense(const Tensor& tensor) {
    return tensor.is_sparse() ? tensor.to_dense() : tensor;
}

/// The elements of a contiguous tensor on the CPU.
template <typename Element>
std::span<Element> elements(const Tensor& tensor) {
    TORCH_CHECK(tensor.is_cpu() && tensor.is_contiguous());
    return {tensor.data_ptr<std::remove_const_t<Element>>(), static_cast<std::size_t>(tensor.numel())};
}

} // namespace verbena

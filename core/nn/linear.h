// A matrix product with a weight: the one part of the transformer that differs between training, LoRA and generation.
#pragma once

#include "kernels/int8_matrix.h"
#include "kernels/tensor.h"
#include "nn/pass.h"

#include <optional>
#include <vector>

namespace verbena {

/// LoRA's pairs beside a weight that is stacked from several projections.
struct LowRank {
    /// For each adapted projection, rank × inputs.
    std::vector<Tensor> downs;
    /// For each projection, its outputs × rank, where the rank is 0 if it is not adapted.
    std::vector<Tensor> ups;
    double scale = 1;
};

class Linear {
public:
    /// `weight` is outputs × inputs, and may take gradients. `bias` may be undefined.
    explicit Linear(Tensor weight, Tensor bias = {}, LowRank pairs = {})
        : weight_(std::move(weight)), bias_(std::move(bias)), pairs_(std::move(pairs)) {}

    /// For inference on a CPU: the weight is laid out once the way that oneDNN's kernels read it.
    static Linear packed(const Tensor& weight, const Tensor& bias);

    explicit Linear(Int8Matrix matrix) : quantised_(std::move(matrix)) {}

    /// From rows × inputs to rows × outputs, both in the weight's type, or for int8 in any.
    Tensor operator()(const Tensor& rows, const Pass& pass = {}) const;

private:
    Tensor product(const Tensor& rows) const;

    Tensor weight_;
    Tensor bias_;
    LowRank pairs_;
    std::optional<Int8Matrix> quantised_;
};

} // namespace verbena

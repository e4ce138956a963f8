// A matrix product with a weight: the one part of the transformer that differs between training and generation.
#pragma once

#include "nn/tensor.h"

namespace verbena {

class Linear {
public:
    /// `weight` is outputs × inputs, and may take gradients.
    explicit Linear(Tensor weight) : weight_(std::move(weight)) {}

    /// For inference on a CPU: the weight is laid out once the way that oneDNN's kernels read it.
    static Linear packed(const Tensor& weight);

    /// From rows × inputs to rows × outputs, both in the weight's type.
    Tensor operator()(const Tensor& rows) const;

private:
    Tensor weight_;
};

} // namespace verbena

#pragma once

#include "kernels/tensor.h"

namespace verbena {

/// Each of the fp32 `rows` divided by its root mean square and multiplied by `weight`, in `type`.
Tensor rms_norm(const Tensor& rows, const Tensor& weight, double epsilon, at::ScalarType type);

/// T5 only scales its rows. A norm with a bias, as the other families have, centres them first.
struct Norm {
    Tensor weight;
    Tensor bias;
    double epsilon = 0;

    /// Takes fp32 rows.
    Tensor operator()(const Tensor& rows, at::ScalarType type) const;
};

} // namespace verbena

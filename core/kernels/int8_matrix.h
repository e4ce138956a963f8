// A weight in int8, packed for FBGEMM.
#pragma once

#include "kernels/tensor.h"

#include <memory>

namespace verbena {

/// Each output channel has a scale of its own, and so has each row that is multiplied: no row affects another.
///
/// T5's activations have a few channels that are hundreds of times the rest, and a row's scale would round the rest
/// away. So rows and weight are both turned by a Hadamard matrix first. That leaves their product as it is, and spreads
/// each outlier over many channels.
class Int8Matrix {
public:
    /// `weight` is outputs × inputs. `bias` may be undefined.
    Int8Matrix(const Tensor& weight, const Tensor& bias);

    /// From rows × inputs to rows × outputs, in the rows' type.
    Tensor operator()(const Tensor& rows) const;

private:
    struct Packed;
    std::shared_ptr<const Packed> packed_;
};

} // namespace verbena

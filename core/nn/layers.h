// The steps between the transformer's matrix products.
#pragma once

#include "models/t5_config.h"
#include "nn/tensor.h"

namespace verbena {

/// Zeroes each element with probability `rate`, and scales the rest to keep the mean. LibTorch's seed decides which.
Tensor drop_out(const Tensor& values, double rate);

/// A feed-forward layer's activation. For a gated layer, the rows hold its two projections side by side.
Tensor activate(const Tensor& rows, const T5Config& config);

/// The sum that runs through a stack. It stays in fp32, where T5's huge activations leave room for small ones.
class ResidualStream {
public:
    ResidualStream(const Tensor& embedded, double norm_epsilon, double dropout);

    /// Adds a layer's output, after dropout.
    void add(const Tensor& rows);

    /// Each row divided by its root mean square and multiplied by `weight`, in the type of the embeddings.
    Tensor normalised(const Tensor& weight);

private:
    Tensor sum_;
    at::ScalarType type_;
    double norm_epsilon_;
    double dropout_;
};

} // namespace verbena

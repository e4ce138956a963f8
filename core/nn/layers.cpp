#include "nn/layers.h"

#include <ATen/ops/dropout.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/rms_norm.h>

namespace verbena {

Tensor drop_out(const Tensor& values, double rate) {
    return at::dropout(values, rate, true);
}

Tensor activate(const Tensor& rows, const T5Config& config) {
    const auto nonlinear = [&config](const Tensor& values) {
        return config.activation == Activation::relu ? values.relu() : at::gelu(values, "tanh");
    };
    if (!config.is_gated) {
        return nonlinear(rows);
    }
    const std::vector<Tensor> halves = rows.chunk(2, 1);
    return nonlinear(halves[0]).mul(halves[1]);
}

ResidualStream::ResidualStream(const Tensor& embedded, double norm_epsilon, double dropout)
    : sum_(drop_out(embedded.to(at::kFloat), dropout)),
      type_(embedded.scalar_type()),
      norm_epsilon_(norm_epsilon),
      dropout_(dropout) {}

void ResidualStream::add(const Tensor& rows) {
    sum_ = sum_.add(drop_out(rows, dropout_));
}

Tensor ResidualStream::normalised(const Tensor& weight) {
    return at::rms_norm(sum_, weight.sizes(), weight, norm_epsilon_).to(type_);
}

} // namespace verbena

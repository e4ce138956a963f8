// Which elements are dropped on a CPU. It is a hash of each one's position: many times quicker to draw than LibTorch's
// mask, and drawn again, not stored.
#pragma once

#include "kernels/tensor.h"

#include <ATen/ops/empty.h>
#include <torch/csrc/autograd/custom_function.h>

namespace verbena {

class DropoutMask {
public:
    DropoutMask(double rate, std::int64_t seed)
        : threshold_(static_cast<std::uint32_t>(rate * 0x1p32)),
          kept_(static_cast<float>(1 / (1 - rate))),
          first_key_(static_cast<std::uint32_t>(seed)),
          second_key_(static_cast<std::uint32_t>(seed >> 32)) {}

    /// Zero, or what a kept element is multiplied by.
    float operator[](std::int64_t position) const {
        std::uint32_t bits = (static_cast<std::uint32_t>(position) + first_key_) * 0x9E3779B1U;
        bits = (bits ^ (bits >> 16U) ^ second_key_) * 0x85EBCA6BU;
        bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
        return bits < threshold_ ? 0 : kept_;
    }

private:
    std::uint32_t threshold_;
    float kept_;
    std::uint32_t first_key_;
    std::uint32_t second_key_;
};

/// Draws a mask in a forward pass, and keeps it for `saved_mask` in the backward one.
inline DropoutMask draw_mask(torch::autograd::AutogradContext& context, double rate) {
    const std::int64_t seed = rate == 0 ? 0 : at::empty({}, at::kLong).random_().item<std::int64_t>();
    context.saved_data["rate"] = rate;
    context.saved_data["seed"] = seed;
    return {rate, seed};
}

inline DropoutMask saved_mask(torch::autograd::AutogradContext& context) {
    return {context.saved_data["rate"].toDouble(), context.saved_data["seed"].toInt()};
}

} // namespace verbena

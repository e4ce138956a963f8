#include "nn/dropout.h"

#include "nn/cpu_loops.h"

#include <ATen/ops/dropout.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <torch/csrc/autograd/custom_function.h>

namespace verbena {
namespace {

/// A hash of each element's position: many times quicker to draw than LibTorch's mask, and drawn again, not stored.
class DropoutMask {
public:
    DropoutMask(double rate, std::int64_t seed)
        : threshold_(static_cast<std::uint32_t>(rate * 0x1p32)),
          kept_(static_cast<float>(1 / (1 - rate))),
          first_key_(static_cast<std::uint32_t>(seed)),
          second_key_(static_cast<std::uint32_t>(seed >> 32)) {}

    /// Zero, or what a kept element is multiplied by.
    float operator[](std::uint32_t position) const {
        std::uint32_t bits = (position + first_key_) * 0x9E3779B1U;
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

Tensor apply_mask(const Tensor& values, DropoutMask mask) {
    Tensor masked = at::empty_like(values);
    const auto width = static_cast<std::uint32_t>(values.size(-1));
    with_element_type(values, [&]<typename Element>(Element) {
        const Element* all_in = data_of<Element>(values);
        auto* all_out = data_of<Element>(masked);
        vectorised_for(values.numel() / width, width, [=](std::int64_t row) {
            const Element* in = all_in + row * width;
            Element* out = all_out + row * width;
            const auto first = static_cast<std::uint32_t>(row * width);
            const DropoutMask local = mask;
#pragma omp simd
            for (std::uint32_t column = 0; column < width; ++column) {
                out[column] = narrow<Element>(widen(in[column]) * local[first + column]);
            }
        });
    });
    return masked;
}

struct CpuDropout : torch::autograd::Function<CpuDropout> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& values, double rate) {
        const auto seed = at::empty({}, at::kLong).random_().item<std::int64_t>();
        context->saved_data["rate"] = rate;
        context->saved_data["seed"] = seed;
        return apply_mask(values.contiguous(), DropoutMask(rate, seed));
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const DropoutMask mask(context->saved_data["rate"].toDouble(), context->saved_data["seed"].toInt());
        return {apply_mask(gradients[0].contiguous(), mask), {}};
    }
};

} // namespace

Tensor drop_out(const Tensor& values, double rate) {
    if (rate == 0) {
        return values;
    }
    return values.is_cpu() ? CpuDropout::apply(values, rate) : at::dropout(values, rate, /*train=*/true);
}

} // namespace verbena

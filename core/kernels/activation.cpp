#include "kernels/activation.h"

#include "kernels/cpu_loops.h"
#include "kernels/dropout.h"
#include "kernels/dropout_mask.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/gelu.h>

namespace verbena {
namespace {

struct CpuRelu : torch::autograd::Function<CpuRelu> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows, double rate) {
        Tensor activated = pass_where_positive(rows, rows, draw_mask(*context, rate));
        // The output tells the slope too, and the next product keeps it anyway.
        context->save_for_backward({activated});
        return activated;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        return {pass_where_positive(gradients[0].contiguous(), context->get_saved_variables()[0], saved_mask(*context)),
                {}};
    }

    static Tensor pass_where_positive(const Tensor& values, const Tensor& signs, DropoutMask mask) {
        Tensor passed = at::empty_like(values);
        const std::int64_t width = values.size(1);
        with_element_type(values, [&]<typename Element>(Element) {
            const Element* in = data_of<Element>(values);
            const Element* sign = data_of<Element>(signs);
            auto* out = data_of<Element>(passed);
            vectorised_for(values.size(0), width, [=](std::int64_t row) {
                for_each_in_row(row, width, [=](std::int64_t at) {
                    const float kept = widen(in[at]) * mask[at];
                    out[at] = narrow<Element>(widen(sign[at]) <= 0 ? 0 : kept);
                });
            });
        });
        return passed;
    }
};

struct Gelu {
    float value;
    float slope;
};

/// The tanh form, written with the logistic function that it equals.
Gelu gelu_at(float input) {
    constexpr float linear = 1.5957691216F;
    constexpr float cubic = linear * 0.044715F;
    const float square = input * input;
    const float share = 1 / (1 + exponential(-input * (linear + cubic * square)));
    return {.value = input * share, .slope = share + input * share * (1 - share) * (linear + 3 * cubic * square)};
}

struct CpuGatedGelu : torch::autograd::Function<CpuGatedGelu> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows, double rate) {
        const DropoutMask mask = draw_mask(*context, rate);
        const std::int64_t width = rows.size(1) / 2;
        Tensor activated = rows.new_empty({rows.size(0), width});
        with_element_type(rows, [&]<typename Element>(Element) {
            vectorised_for(rows.size(0), 4 * width, [&](std::int64_t row) {
                // An input row is twice as long, so this lines its first half up with the output's.
                const Element* in = data_of<Element>(rows) + row * width;
                for_each_in_row(row, width, [=, out = data_of<Element>(activated)](std::int64_t at) {
                    out[at] = narrow<Element>(gelu_at(widen(in[at])).value * widen(in[at + width]) * mask[at]);
                });
            });
        });
        context->save_for_backward({rows});
        return activated;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const DropoutMask mask = saved_mask(*context);
        const Tensor rows = context->get_saved_variables()[0];
        const Tensor gradient = gradients[0].contiguous();
        const std::int64_t width = gradient.size(1);
        const Tensor row_gradients = at::empty_like(rows);
        with_element_type(rows, [&]<typename Element>(Element) {
            vectorised_for(rows.size(0), 4 * width, [&](std::int64_t row) {
                const Element* in = data_of<Element>(rows) + row * width;
                Element* out = data_of<Element>(row_gradients) + row * width;
                for_each_in_row(row, width, [=, arriving = data_of<Element>(gradient)](std::int64_t at) {
                    const auto [value, slope] = gelu_at(widen(in[at]));
                    const float kept = widen(arriving[at]) * mask[at];
                    out[at] = narrow<Element>(kept * slope * widen(in[at + width]));
                    out[at + width] = narrow<Element>(kept * value);
                });
            });
        });
        return {row_gradients, {}};
    }
};

} // namespace

Tensor activate(const Tensor& rows, Activation activation, bool is_gated, double dropout) {
    // The two forms that published T5s have. Without dropout, a ReLU has nothing to be fused with.
    if (rows.is_cpu() && is_gated && activation == Activation::gelu_tanh) {
        return CpuGatedGelu::apply(rows.contiguous(), dropout);
    }
    if (rows.is_cpu() && !is_gated && activation == Activation::relu && dropout > 0) {
        return CpuRelu::apply(rows.contiguous(), dropout);
    }
    const std::vector<Tensor> halves = rows.chunk(is_gated ? 2 : 1, 1);
    const Tensor activated = activation == Activation::relu
                                 ? halves[0].relu()
                                 : at::gelu(halves[0], activation == Activation::gelu_tanh ? "tanh" : "none");
    return drop_out(is_gated ? activated.mul(halves[1]) : activated, dropout);
}

} // namespace verbena

#include "kernels/norm.h"

#include "kernels/cpu_loops.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/rms_norm.h>
#include <torch/csrc/autograd/custom_function.h>

#include <cmath>

namespace verbena {
namespace {

/// Returns what the row was multiplied by.
template <typename Element>
float normalise_row(const float* row, const float* weight, std::int64_t width, float epsilon, Element* normalised) {
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::int64_t column = 0; column < width; ++column) {
        squares += row[column] * row[column];
    }
    const float scale = 1 / std::sqrt(squares / static_cast<float>(width) + epsilon);
#pragma omp simd
    for (std::int64_t column = 0; column < width; ++column) {
        normalised[column] = narrow<Element>(row[column] * scale * weight[column]);
    }
    return scale;
}

template <typename Element>
void differentiate_row(const float* row, const float* weight, std::int64_t width, float scale, const Element* gradient,
                       float* row_gradient, float* weight_gradient) {
    float along_row = 0;
#pragma omp simd reduction(+ : along_row)
    for (std::int64_t column = 0; column < width; ++column) {
        const float term = widen(gradient[column]) * row[column] * scale;
        weight_gradient[column] += term;
        along_row += term * weight[column];
    }
    const float shrinking = along_row * scale / static_cast<float>(width);
#pragma omp simd
    for (std::int64_t column = 0; column < width; ++column) {
        row_gradient[column] = scale * (widen(gradient[column]) * weight[column] - row[column] * shrinking);
    }
}

struct CpuNorm : torch::autograd::Function<CpuNorm> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows, const Tensor& weight,
                          float epsilon, at::ScalarType type) {
        const std::int64_t width = rows.size(1);
        Tensor normalised = at::empty_like(rows, type);
        const Tensor scales = rows.new_empty({rows.size(0)});
        with_element_type(normalised, [&]<typename Element>(Element) {
            vectorised_for(rows.size(0), width, [&](std::int64_t row) {
                data_of<float>(scales)[row] = normalise_row(data_of<float>(rows) + row * width, data_of<float>(weight),
                                                            width, epsilon, data_of<Element>(normalised) + row * width);
            });
        });
        context->save_for_backward({rows, weight, scales});
        return normalised;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor& rows = saved[0];
        const Tensor gradient = gradients[0].contiguous();
        const std::int64_t width = rows.size(1);
        const Tensor row_gradients = at::empty_like(rows);
        const Tensor weight_gradient_of_thread = rows.new_zeros({at::get_num_threads(), width});
        with_element_type(gradient, [&]<typename Element>(Element) {
            vectorised_for(rows.size(0), width, [&](std::int64_t row) {
                differentiate_row(data_of<float>(rows) + row * width, data_of<float>(saved[1]), width,
                                  data_of<float>(saved[2])[row], data_of<Element>(gradient) + row * width,
                                  data_of<float>(row_gradients) + row * width,
                                  data_of<float>(weight_gradient_of_thread) + at::get_thread_num() * width);
            });
        });
        return {row_gradients, weight_gradient_of_thread.sum(0), {}, {}};
    }
};

} // namespace

Tensor rms_norm(const Tensor& rows, const Tensor& weight, double epsilon, at::ScalarType type) {
    if (rows.is_cpu()) {
        return CpuNorm::apply(rows.contiguous(), weight, static_cast<float>(epsilon), type);
    }
    return at::rms_norm(rows, weight.sizes(), weight, epsilon).to(type);
}

Tensor Norm::operator()(const Tensor& rows, at::ScalarType type) const {
    return bias.defined() ? at::layer_norm(rows, weight.sizes(), weight, bias, epsilon).to(type)
                          : rms_norm(rows, weight, epsilon, type);
}

} // namespace verbena

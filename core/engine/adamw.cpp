#include "engine/adamw.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_copy.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros_like.h>

#include <map>

namespace verbena {
namespace {

/// In fp32. The values are of one type, and are left without gradients.
std::vector<Tensor> take_gradients(const std::vector<Tensor>& values) {
    std::vector<Tensor> gradients;
    std::ranges::transform(values, std::back_inserter(gradients),
                           [](const Tensor& value) { return std::exchange(value.mutable_grad(), {}); });
    if (gradients.front().scalar_type() == at::kFloat) {
        return gradients;
    }
    std::vector<Tensor> widened;
    std::ranges::transform(gradients, std::back_inserter(widened),
                           [](const Tensor& gradient) { return at::empty_like(gradient, at::kFloat); });
    at::_foreach_copy_(widened, gradients);
    return widened;
}

} // namespace

AdamW::AdamW(const std::vector<Parameter>& parameters, double weight_decay)
    : steps_(parameters.front().master.new_zeros({})), weight_decay_(weight_decay) {
    // A GPU wants few launches, so all parameters of a type go together. A CPU wants one in its cache at a time.
    std::map<std::pair<std::size_t, double>, Group> groups;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const auto& [names, value, master, pace] = parameters[index];
        Group& group = groups[{value.is_cpu() ? index : static_cast<std::size_t>(value.scalar_type()), pace}];
        group.pace = pace;
        group.values.push_back(value);
        group.masters.push_back(master);
        group.means.push_back(at::zeros_like(master));
        group.variances.push_back(at::zeros_like(master));
    }
    for (auto& [key, group] : groups) {
        groups_.push_back(std::move(group));
    }
}

Tensor AdamW::gradient_norm() const {
    std::vector<Tensor> norms;
    for (const Group& group : groups_) {
        std::vector<Tensor> gradients;
        std::ranges::transform(group.values, std::back_inserter(gradients), &Tensor::grad);
        std::ranges::move(at::_foreach_norm(gradients, 2, at::kFloat), std::back_inserter(norms));
    }
    return at::stack(norms).norm();
}

void AdamW::step(double learning_rate) {
    constexpr double mean_decay = 0.9;
    constexpr double variance_decay = 0.999;
    constexpr double epsilon = 1e-8;
    const at::NoGradGuard no_gradients;
    const Tensor clipping_divisor = gradient_norm().clamp_min(1);
    steps_.add_(1);

    for (const Group& group : groups_) {
        const std::vector<Tensor> gradients = take_gradients(group.values);
        at::_fused_adamw_(group.masters, gradients, group.means, group.variances, {},
                          std::vector(gradients.size(), steps_), learning_rate * group.pace, mean_decay, variance_decay,
                          weight_decay_ / group.pace, epsilon, /*amsgrad=*/false, /*maximize=*/false, clipping_divisor);
        if (group.values.front().scalar_type() != at::kFloat) {
            at::_foreach_copy_(group.values, group.masters);
        }
    }
}

} // namespace verbena

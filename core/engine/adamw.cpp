#include "engine/adamw.h"

#include "base/error.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_copy.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros_like.h>

#include <cmath>
#include <map>

namespace verbena {
namespace {

std::vector<Tensor> list_of(std::span<const AdamTensors> members, Tensor AdamTensors::* part) {
    std::vector<Tensor> tensors;
    std::ranges::transform(members, std::back_inserter(tensors), part);
    return tensors;
}

std::vector<Tensor> in_fp32(const std::vector<Tensor>& gradients) {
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

AdamW::AdamW(const std::vector<Parameter>& parameters, double weight_decay) : weight_decay_(weight_decay) {
    std::map<std::pair<at::ScalarType, double>, std::vector<AdamTensors>> members;
    for (const auto& [names, value, master, pace] : parameters) {
        const Tensor mean = state_[names.front() + ".mean"] = at::zeros_like(master);
        const Tensor variance = state_[names.front() + ".variance"] = at::zeros_like(master);
        state_[names.front() + ".master"] = master;
        members[{value.scalar_type(), pace}].push_back(
            {.value = value, .master = master, .mean = mean, .variance = variance});
    }
    for (auto& [key, group] : members) {
        groups_.push_back({.members = std::move(group), .pace = key.second});
    }
}

void AdamW::step(double learning_rate) {
    const at::NoGradGuard no_gradients;
    ++steps_;
    for (Group& group : groups_) {
        for (AdamTensors& member : group.members) {
            member.gradient = dense(std::exchange(member.value.mutable_grad(), {})).contiguous();
        }
    }
    groups_.front().members.front().value.is_cpu() ? update_on_cpu(learning_rate) : update_on_gpu(learning_rate);
    for (Group& group : groups_) {
        for (AdamTensors& member : group.members) {
            member.gradient.reset();
        }
    }
}

void AdamW::load_state(const fs::path& file, std::int64_t steps) {
    const at::NoGradGuard no_gradients;
    const MappedTensors saved = map_safetensors(file);
    for (const auto& [name, tensor] : state_) {
        const auto found = saved.tensors.find(name);
        if (found == saved.tensors.end() || !tensor.sizes().equals(found->second.shape)) {
            throw Error(phrase("The state in %1 does not fit the model, whose %2 it lacks."), file, name);
        }
        tensor.copy_(to_tensor(found->second));
    }
    for (const Group& group : groups_) {
        for (const AdamTensors& member : group.members) {
            member.value.copy_(member.master);
        }
    }
    steps_ = steps;
}

AdamStep AdamW::step_for(const Group& group, double learning_rate) const {
    return {.learning_rate = learning_rate * group.pace, .weight_decay = weight_decay_ / group.pace, .number = steps_};
}

void AdamW::update_on_cpu(double learning_rate) const {
    double squares = 0;
    for (const Group& group : groups_) {
        for (const AdamTensors& member : group.members) {
            squares += sum_of_squares(member.gradient);
        }
    }
    for (const Group& group : groups_) {
        for (const AdamTensors& member : group.members) {
            adam_update(member, step_for(group, learning_rate), 1 / std::max(1.0, std::sqrt(squares)));
        }
    }
}

void AdamW::update_on_gpu(double learning_rate) const {
    std::vector<Tensor> norms;
    for (const Group& group : groups_) {
        std::ranges::move(at::_foreach_norm(list_of(group.members, &AdamTensors::gradient), 2, at::kFloat),
                          std::back_inserter(norms));
    }
    const Tensor clipping_divisor = at::stack(norms).norm().clamp_min(1);
    const Tensor number = clipping_divisor.new_full({}, steps_);

    for (const Group& group : groups_) {
        const auto all = std::bind_front(list_of, std::span(group.members));
        const AdamStep update = step_for(group, learning_rate);
        at::_fused_adamw_(all(&AdamTensors::master), in_fp32(all(&AdamTensors::gradient)), all(&AdamTensors::mean),
                          all(&AdamTensors::variance), {}, std::vector(group.members.size(), number),
                          update.learning_rate, update.mean_decay, update.variance_decay, update.weight_decay,
                          update.epsilon, /*amsgrad=*/false, /*maximize=*/false, clipping_divisor);
        if (group.members.front().value.scalar_type() != at::kFloat) {
            at::_foreach_copy_(all(&AdamTensors::value), all(&AdamTensors::master));
        }
    }
}

} // namespace verbena

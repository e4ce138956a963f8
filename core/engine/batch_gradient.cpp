#include "engine/batch_gradient.h"

#include "base/hash.h"
#include "engine/memory.h"
#include "kernels/cuda_module.h"

#include <ATen/Context.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <fmt/format.h>

namespace verbena {
namespace {

/// Returns false if there is nothing left to try.
bool take_less_memory(Objective& objective, std::size_t examples) {
    if (objective.accumulation < examples) {
        objective.accumulation = std::min(examples, 2 * objective.accumulation);
        return true;
    }
    return at::GradMode::is_enabled() && !std::exchange(objective.pass.recomputes, true);
}

} // namespace

Tensor within_memory(Objective& objective, std::size_t examples, const std::function<Tensor()>& work) {
    for (;;) {
        try {
            return work();
        } catch (const std::exception& exception) {
            if (!is_out_of_memory(exception) || !take_less_memory(objective, examples)) {
                throw;
            }
        }
    }
}

BatchGradient::BatchGradient(const Transformer& model, std::vector<Parameter> parameters,
                             const TrainerSettings& settings)
    : model_(&model),
      parameters_(std::move(parameters)),
      ranks_(settings.ranks),
      rank_(ranks_ != nullptr ? ranks_->rank() : Rank()),
      seed_(settings.seed),
      objective_{.pass = {.dropout = settings.dropout,
                          .adapter_dropout = settings.lora ? settings.lora->dropout : 0,
                          .recomputes = settings.thrift.recomputes},
                 .label_smoothing = settings.label_smoothing,
                 .accumulation = settings.thrift.accumulation} {
    if (settings.uses_graphs && !settings.backend.is_cpu()) {
        graphs_.emplace(model, parameters_, cuda_module().record_graph);
    }
}

Tensor BatchGradient::operator()(std::span<const Example> batch, std::int64_t step) {
    objective_.batch_tokens = count_target_tokens(batch);
    const std::vector<Example> share = rank_.share_of(batch);
    Tensor loss = share.empty() ? at::zeros({}, model_->device())
                                : within_memory(objective_, share.size(), [&] { return of_share(share, step); });
    if (ranks_ != nullptr) {
        sum_over_ranks(loss);
    }
    return loss;
}

Tensor BatchGradient::of_share(std::span<const Example> share, std::int64_t step) {
    // An attempt that ran out of memory may have left part of a gradient.
    for (const Parameter& parameter : parameters_) {
        parameter.value.mutable_grad().reset();
    }
    if (objective_.accumulation > 1 || objective_.pass.recomputes) {
        graphs_.reset();
    }
    at::Generator generator = at::globalContext().defaultGenerator(model_->device());
    generator.set_current_seed(stable_hash(fmt::format("{} {} {}", seed_, step, rank_.number)));
    return graphs_ && BucketedPasses::suits(share) ? graphs_->mean_loss(share, objective_)
                                                   : mean_loss(*model_, share, objective_);
}

void BatchGradient::sum_over_ranks(const Tensor& loss) const {
    std::vector<Tensor> tensors{loss.view({1})};
    for (const Parameter& parameter : parameters_) {
        // The last batch of an epoch can be too small to give every rank an example.
        Tensor& gradient = parameter.value.mutable_grad();
        gradient = gradient.defined() ? dense(gradient).contiguous() : at::zeros_like(parameter.value);
        tensors.push_back(gradient);
    }
    ranks_->sum(tensors);
}

} // namespace verbena

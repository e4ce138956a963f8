#include "engine/bucketed_passes.h"

#include "kernels/loss.h"

#include <ATen/Context.h>
#include <ATen/ops/_foreach_copy.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/zeros.h>

#include <bit>
#include <cmath>

namespace verbena {
namespace {

constexpr std::int64_t no_target = -1;

std::int64_t bucket_length(std::size_t length) {
    const auto spacing = static_cast<std::int64_t>(std::max<std::size_t>(16, std::bit_floor(length) / 2));
    return round_up(static_cast<std::int64_t>(length), spacing);
}

/// All that differs between two passes of one bucket, in one list so that it takes one copy to reach a GPU: the padded
/// sources, prefixes and targets, the lengths of sources and of targets, and what the loss is divided by.
std::vector<std::int64_t> bucket_inputs(std::span<const Example> examples, Bucket bucket, TokenId start_token,
                                        std::size_t divisor) {
    std::vector<std::int64_t> inputs;
    const auto add_padded = [&inputs](std::span<const TokenId> tokens, std::int64_t length, std::int64_t filler) {
        inputs.insert(inputs.end(), tokens.begin(), tokens.end());
        inputs.insert(inputs.end(), static_cast<std::size_t>(length) - tokens.size(), filler);
    };
    for (const Example& example : examples) {
        add_padded(example.source, bucket.source_length, 0);
    }
    for (const Example& example : examples) {
        inputs.push_back(start_token);
        add_padded(std::span(example.target).first(example.target.size() - 1), bucket.target_length - 1, 0);
    }
    for (const Example& example : examples) {
        add_padded(example.target, bucket.target_length, no_target);
    }
    for (const auto side : {&Example::source, &Example::target}) {
        std::ranges::transform(examples, std::back_inserter(inputs), std::ranges::ssize, side);
    }
    inputs.push_back(static_cast<std::int64_t>(divisor));
    return inputs;
}

} // namespace

Bucket bucket_of(std::span<const Example> examples) {
    Bucket bucket{.count = std::ssize(examples)};
    for (const auto& [source, target] : examples) {
        bucket.source_length = std::max(bucket.source_length, bucket_length(source.size()));
        bucket.target_length = std::max(bucket.target_length, bucket_length(target.size()));
    }
    return bucket;
}

BucketedPasses::BucketedPasses(const Transformer& model, std::vector<Parameter> parameters, Recorder recorder)
    : model_(&model),
      parameters_(std::move(parameters)),
      recorder_(std::move(recorder)),
      loss_(at::zeros({}, model.device())) {
    std::ranges::transform(parameters_, std::back_inserter(gradients_),
                           [](const Parameter& parameter) { return at::empty_like(parameter.value); });
}

bool BucketedPasses::suits(std::span<const Example> examples) {
    constexpr std::int64_t most_tokens = 4096;
    const Bucket bucket = bucket_of(examples);
    return bucket.count * (bucket.source_length + bucket.target_length) <= most_tokens;
}

Tensor BucketedPasses::mean_loss(std::span<const Example> examples, const Objective& objective) {
    const Bucket bucket = bucket_of(examples);
    const Tensor inputs = index_tensor(bucket_inputs(examples, bucket, model_->config().start_token,
                                                     objective.batch_tokens.value_or(count_target_tokens(examples))),
                                       model_->device());
    if (!recordings_.contains(bucket)) {
        // Recording draws random numbers, and a step must not depend on whether it is the first of its bucket.
        at::Generator generator = at::globalContext().defaultGenerator(model_->device());
        const Tensor random_state = generator.get_state();
        std::function<void()> replay = recorder_([=, this] { run_pass(bucket, inputs, objective); });
        recordings_[bucket] = {.inputs = inputs, .replay = std::move(replay)};
        generator.set_state(random_state);
    }
    const Recording& recording = recordings_.at(bucket);
    recording.inputs.copy_(inputs);
    recording.replay();
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        parameters_[index].value.mutable_grad() = gradients_[index];
    }
    return loss_.clone();
}

void BucketedPasses::run_pass(Bucket bucket, const Tensor& inputs, const Objective& objective) const {
    const std::int64_t rows = bucket.count * bucket.target_length;
    const std::vector<Tensor> parts =
        inputs.split_with_sizes({bucket.count * bucket.source_length, rows, rows, bucket.count, bucket.count, 1});
    const Sequences sources{.tokens = parts[0], .layout = Layout::padded(parts[3], bucket.source_length)};
    const Sequences prefixes{.tokens = parts[1], .layout = Layout::padded(parts[4], bucket.target_length)};
    const Tensor is_padding = parts[2].eq(no_target).unsqueeze(1);
    const Tensor weight = parts[5].to(at::kFloat).reciprocal().squeeze();

    // A row of padding is given equal logits, whose loss is known and can be taken off again.
    const Tensor logits = model_->logits(sources, prefixes, objective.pass);
    const Tensor gradient = logits.detach().masked_fill_(is_padding, 0);
    const Tensor sum = replace_with_loss_gradient(gradient, parts[2].clamp_min(0), 1, objective.label_smoothing);
    loss_.copy_(sum.sub(is_padding.sum(at::kFloat), std::log(logits.size(1))).mul(weight));
    logits.backward(gradient.mul_(is_padding.logical_not().mul(weight)));

    std::vector<Tensor> found;
    std::ranges::transform(parameters_, std::back_inserter(found), [](const Parameter& parameter) {
        return dense(std::exchange(parameter.value.mutable_grad(), {}));
    });
    at::_foreach_copy_(gradients_, found);
}

} // namespace verbena

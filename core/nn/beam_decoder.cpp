#include "nn/beam_decoder.h"

#include <ATen/ops/cat.h>

namespace verbena {
namespace {

constexpr std::int64_t position_axis = 3;

} // namespace

BeamDecoder::BeamDecoder(const Transformer& model, const Sequences& sources, std::int64_t beams)
    : model_(&model),
      beams_(beams),
      source_mask_(prepare_bias(sources.layout.padding_mask(), model.type())),
      ancestry_(source_mask_.new_empty({sources.layout.count(), beams, 0}, at::kFloat)) {
    const Tensor encoded = model.encode(sources);
    for (std::size_t block = 0; std::cmp_less(block, model.config().decoder_layers); ++block) {
        const Tensor rows = model.source_memory(block, encoded);
        source_memory_.push_back(split_heads(rows, 2, sources.layout, model.config().heads).contiguous());
        caches_.push_back(source_memory_.back().narrow(position_axis, 0, 0));
    }
}

Tensor BeamDecoder::step(const Tensor& tokens, const Tensor& parents) {
    const std::int64_t sources = ancestry_.size(0);
    const Heads heads = model_->heads();
    const Layout layout(std::vector(static_cast<std::size_t>(sources), beams_), tokens.device());

    const Tensor inherited = ancestry_.gather(1, parents.view({sources, beams_, 1}).expand_as(ancestry_));
    const Tensor only_itself = ancestry_.new_full({beams_, beams_}, hidden_score).fill_diagonal_(0);
    ancestry_ = at::cat({inherited, only_itself.expand({sources, -1, -1})}, 2);
    const Tensor distances = model_->decoder_position_bias()(1, steps_ + 1).repeat_interleave(beams_, position_axis);
    const Tensor bias = prepare_bias(ancestry_.unsqueeze(1).add(distances), model_->type());

    const auto to_self = [&](std::size_t block, const Tensor& rows) {
        const std::vector<Tensor> parts = split_heads(rows, 3, layout, heads.count).split_with_sizes({1, 2});
        return attend(parts[0], extend_cache(block, parts[1]), bias, layout, heads);
    };
    const auto to_source = [&](std::size_t block, const Tensor& rows, const Tensor& /*encoded*/) {
        return attend(split_heads(rows, 1, layout, heads.count), source_memory_[block], source_mask_, layout, heads);
    };
    const auto positions = [&] { return tokens.new_full(tokens.sizes(), steps_); };
    Tensor decoded = model_->decode(tokens, {.positions = positions, .to_self = to_self, .to_source = to_source});
    ++steps_;
    return decoded;
}

Tensor BeamDecoder::extend_cache(std::size_t block, const Tensor& added) {
    constexpr std::int64_t steps_per_growth = 48;
    Tensor& cache = caches_[block];
    const std::int64_t used = steps_ * beams_;
    if (used == cache.size(position_axis)) {
        std::vector<std::int64_t> shape = added.sizes().vec();
        shape[position_axis] = used + steps_per_growth * beams_;
        const Tensor full = std::exchange(cache, added.new_empty(shape));
        cache.narrow(position_axis, 0, used).copy_(full);
    }
    cache.narrow(position_axis, used, beams_).copy_(added);
    return cache.narrow(position_axis, 0, used + beams_);
}

void BeamDecoder::remove(std::int64_t index) {
    const std::int64_t last = ancestry_.size(0) - 1;
    const auto remove_from = [&](Tensor& tensor, std::int64_t source_axis) {
        if (index != last) {
            tensor.select(source_axis, index).copy_(tensor.select(source_axis, last));
        }
        tensor = tensor.narrow(source_axis, 0, last);
    };
    remove_from(source_mask_, 0);
    remove_from(ancestry_, 0);
    for (std::size_t block = 0; block < caches_.size(); ++block) {
        remove_from(source_memory_[block], 1);
        remove_from(caches_[block], 1);
    }
}

} // namespace verbena

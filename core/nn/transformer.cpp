#include "nn/transformer.h"

#include "kernels/activation.h"
#include "kernels/dropout.h"
#include "nn/recompute.h"

#include <cmath>

namespace verbena {

Transformer::Transformer(const ModelConfig& config, Parameters& parameters)
    : config_(config), embedding_(config, parameters) {
    config_.vocabulary_size = embedding_.vocabulary_size();
    for (const Side side : sides_of(config)) {
        stacks_.push_back(take_stack(parameters, side));
    }
    for (const BlockNames& block : stack_names(config, Side::decoder).blocks) {
        if (block.cross_attention) {
            source_projections_.push_back(
                parameters.take_linear({block.cross_attention->key, block.cross_attention->value}));
        }
    }
}

Transformer::Stack Transformer::take_stack(Parameters& parameters, Side side) const {
    const auto take_norm = [&](const std::string& name) {
        return Norm{.weight = parameters.take_exact(name),
                    .bias = parameters.take_exact(bias_of(name)),
                    .epsilon = config_.norm_epsilon};
    };
    const auto take_layer = [&](const auto& names, const std::vector<std::string>& inputs) {
        return Layer{.norm = take_norm(names.norm),
                     .input = parameters.take_linear(inputs),
                     .output = parameters.take_linear({names.output})};
    };

    const StackNames names = stack_names(config_, side);
    const Tensor position_bias = names.position_bias ? parameters.take_exact(*names.position_bias) : Tensor();
    Stack stack{.position_bias = PositionBias(position_bias, config_, side, device()),
                .outer_norm = take_norm(names.outer_norm)};
    for (const auto& [self, cross, feed_forward] : names.blocks) {
        stack.blocks.push_back({
            .self_attention = take_layer(self, {self.query, self.key, self.value}),
            .cross_attention = cross ? std::optional(take_layer(*cross, {cross->query})) : std::nullopt,
            .feed_forward = take_layer(feed_forward, feed_forward.inputs),
        });
    }
    return stack;
}

Heads Transformer::heads(const Pass& pass) const {
    return {.count = config_.heads,
            .scale = config_.family == Family::t5 ? 1 : 1 / std::sqrt(config_.head_width),
            .dropout = pass.dropout};
}

Attending Transformer::attending_within(const Layout& layout, const Stack& stack, const Pass& pass) const {
    const Attention within(layout, layout, stack.position_bias(layout.longest(), layout.longest()), heads(pass),
                           type());
    return {.positions = [layout] { return layout.positions(); },
            .to_self = [within](std::size_t, const Tensor& rows) { return within(rows); }};
}

Tensor Transformer::run_block(const Stack& stack, std::size_t index, Tensor stream, const Attending& attending,
                              const Pass& pass) const {
    const auto apply = [&](const Layer& layer, const auto& transform) {
        const Tensor rows = normalises_sums() ? stream.to(type()) : layer.norm(stream, type());
        stream = add_dropped_out(stream, layer.output(transform(layer.input(rows, pass)), pass), pass.dropout);
        if (normalises_sums()) {
            stream = layer.norm(stream, at::kFloat);
        }
    };
    const Block& block = stack.blocks[index];
    apply(block.self_attention, [&](const Tensor& rows) { return attending.to_self(index, rows); });
    if (block.cross_attention) {
        apply(*block.cross_attention,
              [&](const Tensor& rows) { return attending.to_source(index, rows, attending.encoded); });
    }
    apply(block.feed_forward,
          [&](const Tensor& rows) { return activate(rows, config_.activation, config_.is_gated, pass.dropout); });
    return stream;
}

Tensor Transformer::run(const Stack& stack, const Tensor& tokens, const Attending& attending, const Pass& pass) const {
    // The sum stays in fp32, where T5's huge activations leave room for small ones.
    Tensor stream = embedding_(tokens, attending.positions);
    stream = drop_out(normalises_sums() ? stack.outer_norm(stream, at::kFloat) : stream, pass.dropout);
    for (std::size_t index = 0; index < stack.blocks.size(); ++index) {
        if (pass.recomputes) {
            const auto block = [this, &stack, index, attending, pass](const Tensor& input, const Tensor& encoded) {
                Attending own = attending;
                own.encoded = encoded;
                return run_block(stack, index, input, own, pass);
            };
            stream = call_and_recompute(block, stream, attending.encoded);
        } else {
            stream = run_block(stack, index, stream, attending, pass);
        }
    }
    return normalises_sums() ? stream : drop_out(stack.outer_norm(stream, type()), pass.dropout);
}

Tensor Transformer::encode(const Sequences& sources, const Pass& pass) const {
    return run(stacks_.front(), sources.tokens, attending_within(sources.layout, stacks_.front(), pass), pass);
}

Tensor Transformer::source_memory(std::size_t block, const Tensor& encoded, const Pass& pass) const {
    return source_projections_[block](encoded, pass);
}

Tensor Transformer::decode(const Tensor& tokens, const Attending& attending, const Pass& pass) const {
    return run(stacks_.back(), tokens, attending, pass);
}

Tensor Transformer::logits(const Sequences& sources, const Sequences& prefixes, const Pass& pass) const {
    const Attention across(prefixes.layout, sources.layout, {}, heads(pass), type());
    Attending attending = attending_within(prefixes.layout, stacks_.back(), pass);
    attending.encoded = encode(sources, pass);
    attending.to_source = [this, across, pass](std::size_t block, const Tensor& rows, const Tensor& encoded) {
        return across(rows, source_memory(block, encoded, pass));
    };
    return embedding_.logits(decode(prefixes.tokens, attending, pass), pass);
}

} // namespace verbena

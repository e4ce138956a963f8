#include "nn/transformer.h"

#include "nn/dropout.h"
#include "nn/norm.h"

#include <ATen/ops/embedding.h>
#include <ATen/ops/gelu.h>

#include <cmath>

namespace verbena {
namespace {

/// For a gated layer, the rows hold its two projections side by side.
Tensor activate(const Tensor& rows, const ModelConfig& config) {
    const auto nonlinear = [&config](const Tensor& values) {
        return config.activation == Activation::relu ? values.relu() : at::gelu(values, "tanh");
    };
    if (!config.is_gated) {
        return nonlinear(rows);
    }
    const std::vector<Tensor> halves = rows.chunk(2, 1);
    return nonlinear(halves[0]).mul(halves[1]);
}

} // namespace

Transformer::Transformer(const ModelConfig& config, Parameters& parameters)
    : config_(config),
      embedding_(parameters.take_matrix({embedding_name})),
      head_(parameters.contains(head_name) ? parameters.take_linear({head_name}) : parameters.as_linear(embedding_)),
      encoder_(take_stack(parameters, Side::encoder)),
      decoder_(take_stack(parameters, Side::decoder)) {
    for (const BlockNames& block : t5_names(config, Side::decoder).blocks) {
        source_projections_.push_back(
            parameters.take_linear({block.cross_attention->key, block.cross_attention->value}));
    }
}

Transformer::Stack Transformer::take_stack(Parameters& parameters, Side side) const {
    const auto take_layer = [&parameters](const auto& names, const std::vector<std::string>& inputs) {
        return Layer{.norm = parameters.take_exact(names.norm),
                     .input = parameters.take_linear(inputs),
                     .output = parameters.take_linear({names.output})};
    };

    const StackNames names = t5_names(config_, side);
    Stack stack{.position_bias = PositionBias(parameters.take_exact(names.position_bias), config_, side),
                .final_norm = parameters.take_exact(names.final_norm)};
    for (const auto& [self, cross, feed_forward] : names.blocks) {
        stack.blocks.push_back({
            .self_attention = take_layer(self, {self.query, self.key, self.value}),
            .cross_attention = cross ? std::optional(take_layer(*cross, {cross->query})) : std::nullopt,
            .feed_forward = take_layer(feed_forward, feed_forward.inputs),
        });
    }
    return stack;
}

Attention Transformer::attention_within(const Layout& layout, const Stack& stack, double dropout) const {
    const Tensor bias = layout.padding_mask().add(stack.position_bias(layout.longest(), layout.longest()));
    return {layout, layout, prepare_bias(bias, type()), config_.heads, dropout};
}

Tensor Transformer::run(const Stack& stack, const Tensor& tokens, const Attending& attending, double dropout) const {
    // The sum stays in fp32, where T5's huge activations leave room for small ones.
    Tensor stream = drop_out(at::embedding(embedding_, tokens).to(at::kFloat), dropout);
    const auto normalised = [&](const Tensor& weight) {
        return rms_norm(stream, weight, config_.norm_epsilon, type());
    };
    const auto apply = [&](const Layer& layer, const auto& transform) {
        stream = stream.add(drop_out(layer.output(transform(layer.input(normalised(layer.norm)))), dropout));
    };

    for (std::size_t index = 0; index < stack.blocks.size(); ++index) {
        const Block& block = stack.blocks[index];
        apply(block.self_attention, std::bind_front(std::cref(attending.to_self), index));
        if (block.cross_attention) {
            apply(*block.cross_attention, std::bind_front(std::cref(attending.to_source), index));
        }
        apply(block.feed_forward, [&](const Tensor& rows) { return drop_out(activate(rows, config_), dropout); });
    }
    return drop_out(normalised(stack.final_norm), dropout);
}

std::vector<Tensor> Transformer::encode(const Sequences& sources, double dropout) const {
    const Attention within = attention_within(sources.layout, encoder_, dropout);
    const Attending attending{.to_self = [&](std::size_t, const Tensor& rows) { return within(rows); }};
    const Tensor encoded = run(encoder_, sources.tokens, attending, dropout);

    std::vector<Tensor> memory;
    memory.reserve(source_projections_.size());
    for (const Linear& projection : source_projections_) {
        memory.push_back(projection(encoded));
    }
    return memory;
}

Tensor Transformer::decode(const Tensor& tokens, const Attending& attending, double dropout) const {
    const Tensor decoded = run(decoder_, tokens, attending, dropout);
    return head_(config_.scales_decoder_output ? decoded.mul(1 / std::sqrt(config_.width)) : decoded);
}

Tensor Transformer::logits(const Sequences& sources, const Sequences& prefixes, double dropout) const {
    const std::vector<Tensor> memory = encode(sources, dropout);
    const Attention within = attention_within(prefixes.layout, decoder_, dropout);
    const Attention across(prefixes.layout, sources.layout, prepare_bias(sources.layout.padding_mask(), type()),
                           config_.heads, dropout);
    const Attending attending{
        .to_self = [&](std::size_t, const Tensor& rows) { return within(rows); },
        .to_source = [&](std::size_t block, const Tensor& rows) { return across(rows, memory[block]); },
    };
    return decode(prefixes.tokens, attending, dropout);
}

} // namespace verbena

// The encoder-decoder transformer, written once for training, scoring and generation.
#pragma once

#include "nn/attention.h"
#include "nn/parameters.h"
#include "nn/position_bias.h"

#include <functional>
#include <optional>

namespace verbena {

/// Token ids end to end, and where each sequence lies among them.
struct Sequences {
    Tensor tokens;
    Layout layout;
};

/// How a pass through a stack attends, given a block's index and its projected rows. This is all that differs between
/// reading whole sequences and writing them a token at a time.
struct Attending {
    /// The rows hold queries, keys and values.
    std::function<Tensor(std::size_t, const Tensor&)> to_self;
    /// The rows hold queries.
    std::function<Tensor(std::size_t, const Tensor&)> to_source;
};

class Transformer {
public:
    Transformer(const ModelConfig& config, Parameters& parameters);

    const ModelConfig& config() const { return config_; }
    at::Device device() const { return embedding_.device(); }
    at::ScalarType type() const { return embedding_.scalar_type(); }
    const PositionBias& decoder_position_bias() const { return decoder_.position_bias; }

    /// For each block of the decoder, the keys and values of the sources' tokens, as rows.
    std::vector<Tensor> encode(const Sequences& sources, double dropout) const;

    /// For each of `tokens`, a row of logits for the token after it.
    Tensor decode(const Tensor& tokens, const Attending& attending, double dropout) const;

    /// Both at once. `prefixes` are the targets moved right by a start token.
    Tensor logits(const Sequences& sources, const Sequences& prefixes, double dropout) const;

private:
    /// Normalises the stream, projects it, transforms the projection, and adds the result back through `output`.
    struct Layer {
        Tensor norm;
        Linear input;
        Linear output;
    };

    struct Block {
        Layer self_attention;
        std::optional<Layer> cross_attention;
        Layer feed_forward;
    };

    struct Stack {
        std::vector<Block> blocks;
        PositionBias position_bias;
        Tensor final_norm;
    };

    Stack take_stack(Parameters& parameters, Side side) const;
    Attention attention_within(const Layout& layout, const Stack& stack, double dropout) const;
    Tensor run(const Stack& stack, const Tensor& tokens, const Attending& attending, double dropout) const;

    ModelConfig config_;
    Tensor embedding_;
    Linear head_;
    Stack encoder_;
    Stack decoder_;
    /// For each block of the decoder, from the encoder's output to its cross-attention's keys and values.
    std::vector<Linear> source_projections_;
};

} // namespace verbena

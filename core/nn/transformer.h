// The transformer, written once for training, scoring and generation, and for every family.
#pragma once

#include "kernels/norm.h"
#include "nn/attention.h"
#include "nn/embedding.h"
#include "nn/position_bias.h"

#include <functional>

namespace verbena {

/// Token ids end to end, and where each sequence lies among them.
struct Sequences {
    Tensor tokens;
    Layout layout;
};

/// How a pass through a stack attends, given a block's index and its projected rows. This is all that differs between
/// reading whole sequences and writing them a token at a time.
struct Attending {
    /// Each row's place in its sequence.
    std::function<Tensor()> positions;
    /// The rows hold queries, keys and values.
    std::function<Tensor(std::size_t, const Tensor&)> to_self;
    /// The rows hold queries. It also gets `encoded`, so that a block which is recomputed knows its inputs.
    std::function<Tensor(std::size_t, const Tensor&, const Tensor&)> to_source;
    Tensor encoded;
};

class Transformer {
public:
    Transformer(const ModelConfig& config, Parameters& parameters);

    /// With the size of vocabulary that the weights have.
    const ModelConfig& config() const { return config_; }
    at::Device device() const { return embedding_.device(); }
    at::ScalarType type() const { return embedding_.type(); }
    const Embedding& embedding() const { return embedding_; }
    Heads heads(const Pass& pass = {}) const;
    const PositionBias& decoder_position_bias() const { return stacks_.back().position_bias; }

    /// The encoder's output: a row for each token.
    Tensor encode(const Sequences& sources, const Pass& pass = {}) const;

    /// The keys and values that a block of the decoder makes of the encoder's output, as rows.
    Tensor source_memory(std::size_t block, const Tensor& encoded, const Pass& pass = {}) const;

    /// For each of `tokens`, the row from which the embedding scores the token after it.
    Tensor decode(const Tensor& tokens, const Attending& attending, const Pass& pass = {}) const;

    /// All at once. `prefixes` are the targets moved right by a start token.
    Tensor logits(const Sequences& sources, const Sequences& prefixes, const Pass& pass = {}) const;

private:
    /// Projects the stream, transforms the projection, and adds the result back through `output`. BERT normalises the
    /// sum, and the others what is projected.
    struct Layer {
        Norm norm;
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
        Norm outer_norm;
    };

    bool normalises_sums() const { return config_.family == Family::bert; }
    Stack take_stack(Parameters& parameters, Side side) const;
    Attending attending_within(const Layout& layout, const Stack& stack, const Pass& pass) const;
    Tensor run_block(const Stack& stack, std::size_t index, Tensor stream, const Attending& attending,
                     const Pass& pass) const;
    Tensor run(const Stack& stack, const Tensor& tokens, const Attending& attending, const Pass& pass) const;

    ModelConfig config_;
    Embedding embedding_;
    /// The encoder, and the decoder if there is one.
    std::vector<Stack> stacks_;
    std::vector<Linear> source_projections_;
};

} // namespace verbena

// The two ends of the transformer: from tokens to rows, and from rows to a score for each token.
#pragma once

#include "kernels/shortlist.h"
#include "nn/parameters.h"

namespace verbena {

class Embedding {
public:
    Embedding(const ModelConfig& config, Parameters& parameters);

    at::Device device() const { return tokens_.device(); }
    at::ScalarType type() const { return tokens_.scalar_type(); }
    std::int64_t vocabulary_size() const { return tokens_.size(0) + (new_tokens_.defined() ? new_tokens_.size(0) : 0); }

    /// In fp32. `positions` gives each token's place in its sequence; T5 does not ask for them.
    Tensor operator()(const Tensor& tokens, const std::function<Tensor()>& positions) const;

    Tensor logits(const Tensor& rows, const Pass& pass = {}) const;
    /// For each row, the tokens in its row of `included` and at least the `count` likeliest others.
    Shortlist likeliest(const Tensor& rows, const Tensor& included, std::int64_t count) const;

private:
    Tensor look_up(const Tensor& tokens) const;
    Tensor scaled_for_head(const Tensor& rows) const;

    ModelConfig config_;
    Tensor tokens_;
    Tensor new_tokens_;
    /// BERT's.
    Tensor learned_positions_;
    Tensor segments_;
    /// For the old tokens, and then for any new ones. An encoder alone has none.
    std::vector<Linear> heads_;
    bool is_quantised_;
    /// As the checkpoint has them. Kept for training, and for int8's shortlists.
    Tensor head_weight_;
    std::optional<Tensor> new_head_weight_;
};

} // namespace verbena

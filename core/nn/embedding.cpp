#include "nn/embedding.h"

#include "kernels/head_product.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>

#include <cmath>

namespace verbena {
namespace {

/// Sines and then cosines, with wavelengths from one to ten thousand.
Tensor waves(const Tensor& positions, std::int64_t width) {
    const std::int64_t half = width / 2;
    const Tensor steps = at::arange(half, positions.options().dtype(at::kFloat));
    const Tensor angles = positions.unsqueeze(1).mul(steps.mul(-std::log(1e4) / static_cast<double>(half - 1)).exp());
    return at::cat({angles.sin(), angles.cos(), angles.new_zeros({angles.size(0), width % 2})}, 1);
}

} // namespace

Embedding::Embedding(const ModelConfig& config, Parameters& parameters)
    : config_(config),
      tokens_(parameters.take_matrix({embedding_name})),
      new_tokens_(parameters.take_new_rows(embedding_name)),
      learned_positions_(parameters.take_exact(learned_positions_name)),
      segments_(parameters.take_exact(segments_name)),
      is_quantised_(parameters.backend().numbers == Backend::Numbers::int8) {
    if (config.family == Family::bert) {
        return;
    }
    const bool is_tied = !parameters.contains(head_name);
    const Tensor head = is_tied ? tokens_ : parameters.take_matrix({head_name});
    heads_.push_back(parameters.as_linear(head));
    if (is_quantised_ || parameters.purpose() == Purpose::training) {
        head_weight_ = head;
    }
    if (new_tokens_.defined()) {
        new_head_weight_ = is_tied ? new_tokens_ : parameters.take_new_rows(head_name);
        heads_.push_back(parameters.as_linear(*new_head_weight_));
    }
}

Tensor Embedding::look_up(const Tensor& tokens) const {
    // A sparse gradient spares a CPU from clearing and adding a whole table for a few rows.
    const auto rows_of = [](const Tensor& table, const Tensor& indices) {
        return at::embedding(table, indices, /*padding_idx=*/-1, /*scale_grad_by_freq=*/false,
                             /*sparse=*/table.is_cpu());
    };
    if (!new_tokens_.defined()) {
        return rows_of(tokens_, tokens);
    }
    const std::int64_t first_new = tokens_.size(0);
    const Tensor as_old = rows_of(tokens_, tokens.clamp_max(first_new - 1));
    const Tensor as_new = rows_of(new_tokens_, tokens.sub(first_new).clamp_min(0));
    return as_old.where(tokens.lt(first_new).unsqueeze(1), as_new);
}

Tensor Embedding::operator()(const Tensor& tokens, const std::function<Tensor()>& positions) const {
    Tensor rows = look_up(tokens).to(at::kFloat);
    if (config_.family == Family::t5) {
        return rows;
    }
    const Tensor numbers = positions().add(config_.first_position);
    if (config_.family == Family::bert) {
        return rows.add(segments_[0]).add(at::embedding(learned_positions_, numbers));
    }
    const Tensor places = waves(numbers, config_.width).mul(tokens.ne(config_.padding_token).unsqueeze(1));
    return places.add(rows, config_.scales_embeddings ? std::sqrt(config_.width) : 1);
}

Tensor Embedding::scaled_for_head(const Tensor& rows) const {
    return config_.scales_decoder_output ? rows.mul(1 / std::sqrt(config_.width)) : rows;
}

Tensor Embedding::logits(const Tensor& rows, const Pass& pass) const {
    const Tensor scaled = scaled_for_head(rows);
    if (rows.is_cpu() && rows.requires_grad()) {
        // Dropout moves a gradient by far more than rounding does.
        const bool is_exact = rows.scalar_type() == at::kFloat && pass.dropout == 0;
        return multiply_by_head(scaled, head_weight_, new_head_weight_, is_exact);
    }
    return heads_.size() == 1 ? heads_[0](scaled) : at::cat({heads_[0](scaled), heads_[1](scaled)}, 1);
}

Shortlist Embedding::likeliest(const Tensor& rows, const Tensor& included, std::int64_t count) const {
    std::optional<HeadFactors> factors;
    if (is_quantised_) {
        factors = {.rows = scaled_for_head(rows.to(at::kFloat)), .weight = head_weight_};
    }
    return shortlist(logits(rows), included, count, factors);
}

} // namespace verbena

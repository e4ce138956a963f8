#include "nn/attention.h"

#include <ATen/ops/scaled_dot_product_attention.h>

namespace verbena {

Attention::Attention(Layout queries, Layout keys, const std::optional<PositionBias>& position_bias, std::int64_t heads,
                     double dropout)
    : queries_(std::move(queries)),
      keys_(std::move(keys)),
      heads_(heads),
      dropout_(dropout),
      bias_(keys_.padding_mask()) {
    if (position_bias) {
        bias_ = bias_.add((*position_bias)(queries_.longest(), keys_.longest()));
    }
}

Tensor Attention::operator()(const Tensor& queries, const Tensor& memory) const {
    return attend(split_heads(queries, 1, queries_, heads_), split_heads(memory, 2, keys_, heads_), bias_, queries_,
                  dropout_);
}

Tensor Attention::operator()(const Tensor& rows) const {
    const std::vector<Tensor> parts = split_heads(rows, 3, queries_, heads_).split_with_sizes({1, 2});
    return attend(parts[0], parts[1], bias_, queries_, dropout_);
}

Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads) {
    return layout.pad(rows).unflatten(2, {count, heads, -1}).permute({2, 0, 3, 1, 4});
}

Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, double dropout) {
    const std::vector<Tensor> seen = memory.unbind();
    const Tensor mixed =
        at::scaled_dot_product_attention(queries.squeeze(0), seen[0], seen[1], bias.to(queries.scalar_type()), dropout,
                                         /*is_causal=*/false, /*scale=*/1.0);
    return layout.unpad(mixed.transpose(1, 2).flatten(2));
}

} // namespace verbena

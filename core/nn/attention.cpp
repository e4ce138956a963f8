#include "nn/attention.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace verbena {
namespace {

Tensor with_aligned_rows(const Tensor& bias) {
    constexpr std::int64_t alignment = 16;
    return at::constant_pad_nd(bias, {0, round_up(bias.size(-1), alignment) - bias.size(-1)});
}

Tensor attend_with_padding(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout,
                           Heads heads) {
    const std::vector<Tensor> seen = memory.unbind();
    const Tensor mixed = at::scaled_dot_product_attention(queries.squeeze(0), seen[0], seen[1], bias, heads.dropout,
                                                          /*is_causal=*/false, heads.scale);
    return layout.unpad(mixed.transpose(1, 2).flatten(2));
}

} // namespace

Attention::Attention(Layout queries, Layout keys, const Tensor& position_bias, Heads heads, at::ScalarType type)
    : queries_(std::move(queries)), keys_(std::move(keys)), heads_(heads) {
    if (pads()) {
        bias_ = prepare_bias(position_bias.defined() ? keys_.padding_mask().add(position_bias) : keys_.padding_mask(),
                             type);
    } else if (position_bias.defined()) {
        bias_ = with_aligned_rows(position_bias);
    }
}

Tensor Attention::operator()(const Tensor& queries, const Tensor& memory) const {
    if (!pads()) {
        return attend_in_sequences(queries, memory, bias_, queries_, keys_, heads_);
    }
    return attend_with_padding(split_heads(queries, 1, queries_, heads_.count),
                               split_heads(memory, 2, keys_, heads_.count), bias_.value_or(Tensor()), queries_, heads_);
}

Tensor Attention::operator()(const Tensor& rows) const {
    if (!pads()) {
        return attend_in_sequences(rows, std::nullopt, bias_, queries_, keys_, heads_);
    }
    const std::vector<Tensor> parts = split_heads(rows, 3, queries_, heads_.count).split_with_sizes({1, 2});
    return attend_with_padding(parts[0], parts[1], bias_.value_or(Tensor()), queries_, heads_);
}

Tensor prepare_bias(const Tensor& bias, at::ScalarType type) {
    return bias.is_cpu() ? bias : with_aligned_rows(bias.to(type)).narrow(-1, 0, bias.size(-1));
}

Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads) {
    return layout.pad(rows).unflatten(2, {count, heads, -1}).permute({2, 0, 3, 1, 4});
}

Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, Heads heads) {
    if (queries.is_cpu()) {
        return attend_to_visible(queries.squeeze(0), memory, bias, heads);
    }
    return attend_with_padding(queries, memory, bias, layout, heads);
}

} // namespace verbena

#include "nn/attention.h"

#include "nn/dropout.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace verbena {
namespace {

/// Converts and rearranges in one pass.
Tensor contiguous_as(const Tensor& tensor, at::ScalarType type) {
    return tensor.to(type, /*non_blocking=*/false, /*copy=*/false, at::MemoryFormat::Contiguous).contiguous();
}

Tensor mix_fused(const Tensor& queries, const Tensor& memory, const Tensor& bias, Heads heads) {
    const std::vector<Tensor> seen = memory.unbind();
    return at::scaled_dot_product_attention(queries, seen[0], seen[1], bias, heads.dropout,
                                            /*is_causal=*/false, heads.scale);
}

/// LibTorch's fused CPU kernel has neither dropout nor a gradient for the bias, and its fallback draws masks slowly.
Tensor mix_step_by_step(const Tensor& queries, const Tensor& memory, const Tensor& bias, Heads heads) {
    const std::vector<Tensor> seen = memory.unbind();
    const Tensor scores = contiguous_as(queries, at::kFloat).matmul(contiguous_as(seen[0], at::kFloat).mT());
    return drop_out(bias.add(scores, heads.scale).softmax(-1), heads.dropout)
        .matmul(contiguous_as(seen[1], at::kFloat));
}

} // namespace

Tensor Attention::operator()(const Tensor& queries, const Tensor& memory) const {
    return attend(split_heads(queries, 1, queries_, heads_.count), split_heads(memory, 2, keys_, heads_.count), bias_,
                  queries_, heads_);
}

Tensor Attention::operator()(const Tensor& rows) const {
    const std::vector<Tensor> parts = split_heads(rows, 3, queries_, heads_.count).split_with_sizes({1, 2});
    return attend(parts[0], parts[1], bias_, queries_, heads_);
}

Tensor prepare_bias(const Tensor& bias, at::ScalarType type) {
    if (bias.is_cpu()) {
        return bias;
    }
    constexpr std::int64_t alignment = 16;
    const std::int64_t keys = bias.size(-1);
    return at::constant_pad_nd(bias.to(type), {0, round_up(keys, alignment) - keys}).narrow(-1, 0, keys);
}

Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads) {
    return layout.pad(rows).unflatten(2, {count, heads, -1}).permute({2, 0, 3, 1, 4});
}

Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, Heads heads) {
    const bool trains_on_cpu =
        queries.is_cpu() && (heads.dropout > 0 || queries.requires_grad() || memory.requires_grad());
    const Tensor mixed = (trains_on_cpu ? mix_step_by_step : mix_fused)(queries.squeeze(0), memory, bias, heads);
    return layout.unpad(contiguous_as(mixed.transpose(1, 2), queries.scalar_type()).flatten(2));
}

} // namespace verbena

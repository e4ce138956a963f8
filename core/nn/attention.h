// Attention between sequences that lie in packed rows.
#pragma once

#include "kernels/cpu_attention.h"

namespace verbena {

/// Sets up once what the blocks of a stack share.
class Attention {
public:
    /// `position_bias` may be undefined. `type` is that of the rows.
    Attention(Layout queries, Layout keys, const Tensor& position_bias, Heads heads, at::ScalarType type);

    /// `memory` holds keys and values side by side.
    Tensor operator()(const Tensor& queries, const Tensor& memory) const;

    /// For rows that hold queries, keys and values side by side.
    Tensor operator()(const Tensor& rows) const;

private:
    bool pads() const { return !keys_.device().is_cpu() || keys_.is_padded(); }

    Layout queries_;
    Layout keys_;
    /// Where there is padding, it also hides that.
    std::optional<Tensor> bias_;
    Heads heads_;
};

/// The fp32 terms to add to attention scores, in the form that the device's kernel reads without converting them again
/// in every block. `type` is that of the queries.
Tensor prepare_bias(const Tensor& bias, at::ScalarType type);

/// From rows that hold `count` projections side by side to count × sequences × heads × positions × head width.
Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads);

/// Takes what `split_heads` gives, and returns rows. A CPU comes here only for the steps of a search.
Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, Heads heads);

} // namespace verbena

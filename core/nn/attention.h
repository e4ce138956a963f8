// Attention between sequences that lie in packed rows.
#pragma once

#include "nn/layout.h"

namespace verbena {

struct Heads {
    std::int64_t count = 1;
    /// What the scores are multiplied by.
    double scale = 1;
    double dropout = 0;
};

/// Sets up once what the blocks of a stack share.
class Attention {
public:
    /// `bias` comes from `prepare_bias`.
    Attention(Layout queries, Layout keys, Tensor bias, Heads heads)
        : queries_(std::move(queries)), keys_(std::move(keys)), bias_(std::move(bias)), heads_(heads) {}

    /// `memory` holds keys and values side by side.
    Tensor operator()(const Tensor& queries, const Tensor& memory) const;

    /// For rows that hold queries, keys and values side by side.
    Tensor operator()(const Tensor& rows) const;

private:
    Layout queries_;
    Layout keys_;
    Tensor bias_;
    Heads heads_;
};

/// The fp32 terms to add to attention scores, in the form that the device's kernel reads without converting them again
/// in every block. `type` is that of the queries.
Tensor prepare_bias(const Tensor& bias, at::ScalarType type);

/// From rows that hold `count` projections side by side to count × sequences × heads × positions × head width.
Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads);

/// Takes what `split_heads` gives, and returns rows.
Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, Heads heads);

} // namespace verbena

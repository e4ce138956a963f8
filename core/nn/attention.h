// Attention between sequences that lie in packed rows.
#pragma once

#include "nn/position_bias.h"

#include <optional>

namespace verbena {

/// Sets up once what the blocks of a stack share.
class Attention {
public:
    Attention(Layout queries, Layout keys, const std::optional<PositionBias>& position_bias, std::int64_t heads,
              double dropout);

    /// `memory` holds keys and values side by side.
    Tensor operator()(const Tensor& queries, const Tensor& memory) const;

    /// For rows that hold queries, keys and values side by side.
    Tensor operator()(const Tensor& rows) const;

private:
    Layout queries_;
    Layout keys_;
    std::int64_t heads_;
    double dropout_;
    Tensor bias_;
};

/// From rows that hold `count` projections side by side to count × sequences × heads × positions × head width.
Tensor split_heads(const Tensor& rows, std::int64_t count, const Layout& layout, std::int64_t heads);

/// Takes what `split_heads` gives, and returns rows. `bias` is added to the scores, which T5 does not scale.
Tensor attend(const Tensor& queries, const Tensor& memory, const Tensor& bias, const Layout& layout, double dropout);

} // namespace verbena

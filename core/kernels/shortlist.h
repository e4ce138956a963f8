// The few tokens of the vocabulary that a step of a search must consider.
#pragma once

#include "kernels/tensor.h"

#include <optional>

namespace verbena {

/// On the CPU, with a row for each row of logits.
struct Shortlist {
    Tensor tokens;
    Tensor logits;
    /// Less this, a logit is a log-probability.
    Tensor log_totals;
};

/// What rough logits are the product of. The error of int8 in the head changes more texts than that of all other
/// layers together, and it only matters on the shortlist, so those few logits are worked out again from these.
struct HeadFactors {
    /// In fp32.
    Tensor rows;
    /// Tokens × width.
    Tensor weight;
};

/// For each row, the tokens in its row of `included`, and then the `count` likeliest of the others, in any order.
Shortlist shortlist(const Tensor& logits, const Tensor& included, std::int64_t count,
                    const std::optional<HeadFactors>& factors = std::nullopt);

} // namespace verbena

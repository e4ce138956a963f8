// Attention on a CPU. It never touches padding, so a sequence's result does not depend on its batch.
#pragma once

#include "kernels/layout.h"

#include <optional>

namespace verbena {

struct Heads {
    std::int64_t count = 1;
    /// What the scores are multiplied by.
    double scale = 1;
    double dropout = 0;
};

/// Between whole sequences, with gradients. `memory` holds keys and values side by side; without it, they follow the
/// queries in `rows`. `bias` is 1 × heads, or 1, × the longest queries × the longest keys, the last padded to a
/// multiple of 16.
Tensor attend_in_sequences(const Tensor& rows, const std::optional<Tensor>& memory, const std::optional<Tensor>& bias,
                           const Layout& queries, const Layout& keys, Heads heads);

/// For a few queries, sequences × heads × queries × width, over `memory` of 2 × sequences × heads × keys × width.
/// It passes over the keys that `bias` hides from the first head. Returns rows.
Tensor attend_to_visible(const Tensor& queries, const Tensor& memory, const Tensor& bias, Heads heads);

} // namespace verbena

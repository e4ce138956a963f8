// Tercom's alignment of two texts. It stays near the diagonal, so its distance can exceed the true edit distance.
#pragma once

#include "metrics/vocabulary.h"

#include <vector>

namespace verbena {

struct BeamAlignment {
    std::size_t distance = 0;
    std::vector<bool> output_matched;
    std::vector<bool> reference_matched;
    /// For each prefix of the reference, the length of the output's prefix that it is aligned with.
    std::vector<std::size_t> output_prefix;
};

/// How far from the diagonal Tercom looks.
inline constexpr std::size_t tercom_reach = 25;

/// With a `reach` beyond the reference's length, the distance is the true one.
BeamAlignment align_in_beam(SymbolsView output, SymbolsView reference, std::size_t reach = tercom_reach);

} // namespace verbena

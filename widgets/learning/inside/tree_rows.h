// Where the candidates of a beam search stand in its drawing, so that no two branches cross.
#pragma once

#include "actions/inside/insight.h"

namespace verbena {

struct TreeRows {
    /// As many as the fullest step has candidates.
    std::size_t count = 0;
    /// For each step, the row of each of its candidates.
    std::vector<std::vector<std::size_t>> of_nodes;
};

/// Siblings stay together, best first, as near to their parent's row as the others let them.
TreeRows tree_rows(std::span<const SearchStep> steps);

} // namespace verbena

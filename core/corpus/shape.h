// The form of a triple set's graph, in WebNLG's notation.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

struct Shape {
    /// Such as `(X (X) (X (X)))`, with an `X` for each node.
    std::string tree;
    /// `chain`, `sibling` or `mixed`, and `NA` for a single triple.
    std::string type;
};

/// Every triple is a branch. A node that several triples point at has its own branches below the first of them.
Shape shape_of(std::span<const Triple> triples);

/// What the triples are about: the root of their graph, or without just one, the subject that most of them have.
/// Empty if there are none.
std::string_view main_subject(std::span<const Triple> triples);

} // namespace verbena

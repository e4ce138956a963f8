// Token lists as the tensors that the transformer takes.
#pragma once

#include "engine/example.h"
#include "nn/transformer.h"

namespace verbena {

/// See `Layout` for `row_multiple`.
Sequences pack(std::span<const Tokens> sequences, at::Device device, std::int64_t row_multiple = 1);

struct PackedExamples {
    Sequences sources;
    /// What the decoder reads: each target, moved right by the start token.
    Sequences prefixes;
    /// Without filler.
    Tensor targets;
};

PackedExamples pack(std::span<const Example> examples, const Transformer& model, std::int64_t row_multiple = 1);

} // namespace verbena

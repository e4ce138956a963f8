// Token lists as the tensors that the transformer takes.
#pragma once

#include "engine/example.h"
#include "nn/transformer.h"

namespace verbena {

Sequences pack(std::span<const Tokens> sequences, at::Device device);

struct PackedExamples {
    Sequences sources;
    /// What the decoder reads: each target, moved right by the start token.
    Sequences prefixes;
    Tensor targets;
};

PackedExamples pack(std::span<const Example> examples, const Transformer& model);

} // namespace verbena

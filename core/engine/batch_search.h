// Beam search over one batch: the loop between the decoder and the bookkeeping.
#pragma once

#include "engine/generator.h"
#include "nn/transformer.h"

namespace verbena {

/// Call it in inference mode.
std::vector<Hypothesis> search_batch(const Transformer& model, std::span<const Tokens> sources,
                                     const SearchSettings& settings, const Monitor& monitor);

} // namespace verbena

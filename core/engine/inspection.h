// Reads a finished text back in one pass, for the probabilities and the attention that a search does not keep.
#pragma once

#include "nn/transformer.h"
#include "search/inspected_token.h"

namespace verbena {

/// One for each of `written`, with so many `alternatives`. Call it in inference mode.
std::vector<InspectedToken> inspect_text(const Transformer& model, const Tokens& source, const Tokens& written,
                                         std::size_t alternatives);

} // namespace verbena

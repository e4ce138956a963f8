// From the ids and logarithms that the worker sends to what a person can read.
#pragma once

#include "actions/inside/insight.h"
#include "serving/protocol.h"

namespace verbena {

std::vector<WrittenToken> spell_tokens(std::vector<InspectedToken> tokens, std::size_t forced,
                                       const Tokenizer& tokenizer);

std::vector<SearchStep> spell_search(std::span<const std::vector<Continuation>> steps,
                                     std::span<const WrittenToken> winner, const Tokenizer& tokenizer);

} // namespace verbena

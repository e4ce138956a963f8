// Ties the tokens of a prompt to its text, and so to its triples.
#pragma once

#include "actions/inside/insight.h"
#include "prompts/term_spans.h"

namespace verbena {

std::vector<SourceToken> locate_tokens(const SpannedPrompt& prompt, const Tokenizer& tokenizer);

} // namespace verbena

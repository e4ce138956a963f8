#pragma once

#include "tokenizers/tokenizer.h"

#include <optional>

namespace verbena {

struct SearchSettings {
    std::size_t beams = 1;
    double repetition_penalty = 1;
    /// If not set, the limit follows the length of each source.
    std::optional<std::size_t> max_new_tokens;
    /// Every text starts with it, as NLLB's do with their language.
    std::optional<TokenId> first_token;
    /// The config's, if not set.
    std::optional<TokenId> end_token;
};

} // namespace verbena

#pragma once

#include "search/beam_search.h"

#include <functional>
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
    /// Every text starts with these. Unlike `first_token`, they count with their own probabilities.
    Tokens opening;
    /// Sees a source's search after each of its steps, on the thread that runs it.
    std::function<void(const BeamSearch&)> on_step;
};

} // namespace verbena

#pragma once

#include "search/beam_search.h"

namespace verbena {

/// What a model made of one token of a text, given those before it.
struct InspectedToken {
    Candidate written;
    /// Best first.
    std::vector<Candidate> likeliest;
    /// For each block of the decoder, a weight for each source token: the mean over heads.
    std::vector<std::vector<float>> attention;
};

} // namespace verbena

#pragma once

#include "tokenizers/tokenizer.h"

namespace verbena {

/// A sample in tokens. Both sides end with the end token.
struct Example {
    Tokens source;
    Tokens target;

    std::size_t length() const { return source.size() + target.size(); }
};

} // namespace verbena

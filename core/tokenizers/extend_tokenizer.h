// Gives a pretrained model's vocabulary what it lacks to read and write some texts.
#pragma once

#include "tokenizers/tokenizer.h"

namespace verbena {

struct NewToken {
    TokenId id = 0;
    /// As `Piece::text`.
    std::string text;
    /// Old tokens whose mean embedding is a good start for this one's: `í` is like `i`. There may be none.
    Tokens like;
};

struct Extension {
    /// Never null. Old tokens keep their ids.
    std::unique_ptr<Tokenizer> tokenizer;
    /// In the order of their ids, which start at the old tokenizer's `size`. Empty if nothing was lacking.
    std::vector<NewToken> added;
};

/// Adds the `markers` that are not one token yet, and to T5 and mT5 also a line break if `texts` have one, the
/// characters that would be lost, and pieces learned from the words that hold those.
Extension extend_tokenizer(const Tokenizer& tokenizer, std::span<const std::string> texts,
                           std::span<const std::string> markers);

} // namespace verbena

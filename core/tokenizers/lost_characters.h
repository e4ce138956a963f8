// Which characters of some texts a model can neither read nor write.
#pragma once

#include "tokenizers/tokenizer.h"

namespace verbena {

struct LostCharacters {
    /// Each once, the most frequent first.
    std::vector<std::string> characters;
    /// Their share of all characters other than white space and markers, from 0 to 1.
    double share = 0;
    /// How many of the texts hold one.
    std::size_t texts = 0;
};

LostCharacters find_lost_characters(const Tokenizer& tokenizer, std::span<const std::string> texts);

} // namespace verbena

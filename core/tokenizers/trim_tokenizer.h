// Cuts a multilingual vocabulary down to what some texts' scripts need. Two thirds of mT5-base's weights are its
// vocabulary's rows.
#pragma once

#include "tokenizers/tokenizer.h"

namespace verbena {

/// About the size of T5's own vocabulary.
inline constexpr std::size_t trimmed_vocabulary_size = 32768;

struct Trimming {
    std::unique_ptr<Tokenizer> tokenizer;
    /// The old id of each of its tokens, in ascending order.
    Tokens kept;
    /// Such as `Cyrillic`, sorted.
    std::vector<std::string> scripts;
};

/// Keeps markers, the tokens of `texts`, and every single character of their scripts, so that those texts are cut as
/// before and any name can still be spelled. The commonest other pieces of their main scripts fill it up to `size`.
///
/// Nothing unless the tokenizer is T5's kind and more than twice that size.
std::optional<Trimming> trim_tokenizer(const Tokenizer& tokenizer, std::span<const std::string> texts,
                                       std::size_t size = trimmed_vocabulary_size);

} // namespace verbena

// What differs between tokenizers: how the text between added tokens becomes pieces, and pieces become text.
#pragma once

#include "tokenizers/vocabulary.h"

#include <functional>

namespace verbena {

class Cutter {
public:
    using WordVisitor = std::function<void(std::string_view)>;

    virtual ~Cutter() = default;

    /// A word is whatever `cut` needs to see at once.
    virtual void for_each_word(std::string_view text, const WordVisitor& visit) const = 0;
    virtual std::vector<Piece> cut(std::string_view word) const = 0;
    /// From tokens as the vocabulary spells them.
    virtual std::string join(std::span<const std::string_view> spellings) const = 0;
};

/// Each points into `vocabulary`.
std::unique_ptr<Cutter> make_sentencepiece_cutter(const Vocabulary& vocabulary, TokenId unknown);
std::unique_ptr<Cutter> make_wordpiece_cutter(const Vocabulary& vocabulary, TokenId unknown);
std::unique_ptr<Cutter> make_byte_cutter(const Vocabulary& vocabulary);

/// Transformers' `clean_up_tokenization_spaces`.
std::string clean_up_spaces(std::string text);

} // namespace verbena

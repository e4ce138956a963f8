// A text's n-grams as hashes, so that texts can be compared without a vocabulary.
#pragma once

#include "text/text_range.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace verbena {

/// With 64 bits, two n-grams of a corpus do not share one.
using NgramHash = std::uint64_t;

class HashedWords {
public:
    /// Words and punctuation, as they are written.
    static HashedWords tokens_in(std::string_view text);
    /// Words alone, in lower case.
    static HashedWords lower_case_words_in(std::string_view text);

    std::size_t size() const { return words_.size(); }
    NgramHash ngram_at(std::size_t start, std::size_t order) const;
    /// Where it stands in the text, which for words in lower case is the text in lower case.
    TextRange range_of(std::size_t start, std::size_t order) const;

    /// Every n-gram with from `shortest` to `longest` words, sorted, as often as it occurs.
    std::vector<NgramHash> ngrams(std::size_t shortest, std::size_t longest) const;

private:
    HashedWords(std::string_view text, std::vector<TextRange> ranges);

    std::vector<TextRange> ranges_;
    std::vector<NgramHash> words_;
};

/// The n-grams of up to `longest` tokens that any of the texts has, sorted.
std::vector<NgramHash> ngrams_in_any(std::span<const std::string> texts, std::size_t longest);

} // namespace verbena

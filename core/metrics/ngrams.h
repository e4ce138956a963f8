// The n-grams of a text, and how many of them other texts share.
#pragma once

#include "metrics/vocabulary.h"

#include <span>
#include <vector>

namespace verbena {

/// Holds, for each position, the longest n-gram that starts there, packed into an integer. Sorted once, these are in
/// order for every shorter n too, so matching is a merge: exact, with no hashing and no table for each n.
class Ngrams {
public:
    /// `longest_order` is at most 6, which leaves the 21 bits that a character needs.
    Ngrams(SymbolsView symbols, std::size_t longest_order);

    std::size_t total(std::size_t order) const { return windows_.size() >= order ? windows_.size() - order + 1 : 0; }

    /// How many n-grams are also in `reference`, each at most as often as it is there.
    std::size_t matches(const Ngrams& reference, std::size_t order) const;

    /// The same, each at most as often as in the reference that has it most.
    std::size_t matches(std::span<const Ngrams> references, std::size_t order) const;

private:
    using Window = __uint128_t;

    template <typename Visit>
    void compare(const Ngrams& reference, std::size_t order, Visit visit) const;

    std::size_t symbol_bits_;
    std::vector<Window> windows_;
};

/// A segment's references as n-grams of words, with the vocabulary that an output must be encoded in to match them.
struct WordNgrams {
    Vocabulary vocabulary;
    std::vector<Ngrams> references;
};

WordNgrams word_ngrams(std::span<const std::string> references, WordTokenizer tokenize, std::size_t longest_order);

} // namespace verbena

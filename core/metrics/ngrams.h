// The n-grams of a text, and how many of them other texts share.
#pragma once

#include "metrics/vocabulary.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace verbena {

/// `clipped`: the other text has it too, but fewer times, and earlier ones have used those up.
enum class NgramFate : std::uint8_t { matched, clipped, absent };

/// Holds, for each position, the longest n-gram that starts there, packed into an integer. Sorted once, these are in
/// order for every shorter n too, so matching is a merge: exact, with no hashing and no table for each n.
class Ngrams {
public:
    /// `longest_order` is at most 6, which leaves the 21 bits that a character needs.
    Ngrams(SymbolsView symbols, std::size_t longest_order);

    std::size_t total(std::size_t order) const { return windows_.size() > order ? windows_.size() - order : 0; }

    /// For each order, from 1, how many n-grams are also in `reference`, each at most as often as it is there.
    using Matches = std::array<std::int32_t, 8>;
    Matches matches(const Ngrams& reference) const;

    /// The same for one order, each at most as often as in the reference that has it most.
    std::size_t matches(std::span<const Ngrams> references, std::size_t order) const;

    /// Which ones those are: by order from 1, then by first position in `symbols`, the text that these were made from.
    std::vector<std::vector<NgramFate>> fates(SymbolsView symbols, std::span<const Ngrams> references) const;

private:
    using Window = __uint128_t;

    /// In the text's order.
    std::vector<Window> windows_of(SymbolsView symbols) const;
    Window mask_of(std::size_t order) const;
    /// For each of the sorted windows, whether its n-gram matches.
    std::vector<std::uint8_t> find_matches(std::span<const Ngrams> references, std::size_t order) const;

    std::size_t symbol_bits_;
    /// Sorted, with one at the end that is greater than any text's, so that a merge never runs out.
    std::vector<Window> windows_;
};

/// A segment's references as n-grams of words, with the vocabulary that an output must be encoded in to match them.
struct WordNgrams {
    Vocabulary vocabulary;
    std::vector<Ngrams> references;
};

WordNgrams word_ngrams(std::span<const std::string> references, WordTokenizer tokenize, std::size_t longest_order);

} // namespace verbena

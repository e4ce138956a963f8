// Finds the pieces that are worth having for some words, with SentencePiece's trainer.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace verbena {

/// How often each word occurs. No word holds white space.
using WordFrequencies = std::map<std::string, std::size_t>;

enum class PieceNormalisation : std::uint8_t { none, nfkc };

struct LearnedPiece {
    std::string text;
    /// In the words that it was learned from. A piece that was only a step towards longer ones has none.
    std::size_t uses = 0;
};

struct LearnedPieces {
    /// T5's reserved pieces first. Every character is one.
    std::vector<LearnedPiece> pieces;
    std::string character_map;
};

/// Up to `size` pieces, or none if that is too few for the characters.
LearnedPieces learn_pieces(const WordFrequencies& words, std::size_t size, PieceNormalisation normalisation);

} // namespace verbena

// SentencePiece's model format, a protocol buffer whose classes the library keeps to itself.
#pragma once

#include "tokenizers/vocabulary.h"

#include <optional>
#include <string>
#include <string_view>

namespace verbena {

struct SentencePieceModel {
    /// At least the three reserved ones.
    std::vector<ScoredPiece> pieces;
    std::string character_map;
    bool is_unigram = true;
};

/// Nothing if `bytes` are no whole model.
std::optional<SentencePieceModel> parse_sentencepiece_model(std::string_view bytes);

} // namespace verbena

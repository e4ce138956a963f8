// SentencePiece's model format, a protocol buffer whose classes the library keeps to itself.
#pragma once

#include "tokenizers/vocabulary.h"

#include <string>
#include <string_view>

namespace verbena {

/// The pieces and the character map of a `spiece.model`.
Vocabulary parse_sentencepiece_model(std::string_view bytes);

/// A model with which SentencePiece cuts words as Transformers does with this vocabulary.
std::string build_sentencepiece_model(const Vocabulary& vocabulary);

} // namespace verbena

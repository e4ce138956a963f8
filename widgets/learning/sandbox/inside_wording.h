// How the Learn page spells triples, tokens and probabilities.
#pragma once

#include "corpus/entry.h"
#include "tokenizers/tokenizer.h"

#include <QString>

namespace verbena {

/// `Aarhus Airport | location | Tirstrup`, without underscores.
QString spoken_triple(const Triple& triple);

/// A dot stands for a space, as on the Prompts page.
QString piece_label(const Piece& piece);

/// Such as `42%` for 0.42. Only what is certain or impossible gets `100%` or `0%`.
QString chance_text(double probability);

} // namespace verbena

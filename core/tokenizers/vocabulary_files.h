// The files that Transformers keeps a tokenizer in.
#pragma once

#include "tokenizers/vocabulary.h"

namespace verbena {

/// The pieces, merges and family that the main files of `folder` give. Like Transformers, prefers `tokenizer.json`.
/// The names of the files that were read are the keys of `files`.
Vocabulary read_pieces(const fs::path& folder);

/// `read_pieces`, with the options and added tokens of `tokenizer_config.json` and its older siblings.
Vocabulary read_vocabulary(const fs::path& folder);

void write_vocabulary(const fs::path& folder, const Vocabulary& vocabulary);

} // namespace verbena

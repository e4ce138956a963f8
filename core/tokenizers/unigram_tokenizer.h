// The tokenizer of T5 and mT5.
#pragma once

#include "tokenizers/vocabulary.h"

#include <memory>

namespace verbena {

std::unique_ptr<Tokenizer> make_unigram_tokenizer(Vocabulary vocabulary);

} // namespace verbena

// Corpora in JSON and JSON Lines: the official layout, GEM's, DART's, Hugging Face's and Verbena's own.
#pragma once

#include "readers/corpus_file.h"

namespace verbena {

/// The content decides between JSON and JSON Lines. The entries have no ids yet.
CorpusFile parse_json_corpus(std::string_view text, const fs::path& file, Subset subset);

/// Whether the first line is an entry with triples, and not a source and a target.
bool starts_with_json_entry(std::string_view text);

} // namespace verbena

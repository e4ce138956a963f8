// Translations that come as a file of one text a line, such as a system's output.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

namespace verbena {

/// Whether `path` holds one text a line, rather than a corpus.
bool holds_lines(const fs::path& path);

/// An entry without triples for each line, with the English text and its translation. Refuses files of other lengths.
Corpus read_line_pairs(const fs::path& english, const fs::path& translations, std::string_view language);

} // namespace verbena

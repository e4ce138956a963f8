// Systems' outputs as files of one text a line.
#pragma once

#include "base/files.h"
#include "project/system.h"

#include <span>

namespace verbena {

/// Reads a file as a system named after it. Its lines go to the one set of entries that has as many: the corpus or
/// one of its subsets, with or without the entries that lack a text in `language`. Where `language` has no texts at
/// all, the entries of another language are a set too. Refuses if there is no such set, or several, giving the counts.
System import_outputs(const fs::path& file, std::span<const Entry> corpus, std::string_view language);

/// Writes the outputs in the order that `import_outputs` expects.
void export_outputs(const System& system, std::span<const Entry> corpus, const fs::path& file, Overwrite overwrite);

} // namespace verbena

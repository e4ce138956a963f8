// Which files of a folder or an archive belong to its corpus.
#pragma once

#include "base/monitor.h"
#include "inputs/input_file.h"

namespace verbena {

/// The files that `read_corpus` looks at for `path`: itself, or those below it that have a corpus's extension, in path
/// order. Of several releases only the newest counts, and the text-to-RDF task's files do not; a warning says so.
std::vector<InputFile> corpus_files(const fs::path& path, const Monitor& monitor = {});

} // namespace verbena

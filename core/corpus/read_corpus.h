// Files and folders, read as one corpus.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "corpus/entry.h"
#include "corpus/merge.h"

#include <span>

namespace verbena {

enum class BadFiles : std::uint8_t { fail, skip_with_warning };

/// The files that `read_corpus` reads for `path`: itself, or the XML files anywhere below it, in path order.
std::vector<fs::path> corpus_files(const fs::path& path);

/// Reads files, and folders in path order. Files that hold the same entries merge. An entry's subset comes from the
/// names of its file and folders.
Corpus read_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor);

} // namespace verbena

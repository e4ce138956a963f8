// Files, folders and archives, read as one corpus.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "corpus/entry.h"
#include "corpus/merge.h"
#include "corpus/statistics.h"
#include "readers/corpus_files.h"
#include "readers/read_hints.h"

#include <span>

namespace verbena {

enum class BadFiles : std::uint8_t { fail, skip_with_warning };

struct CorpusPath {
    fs::path path;
    ReadHints hints;
};

std::vector<CorpusPath> with_hints(std::span<const fs::path> paths, const ReadHints& hints);

/// Reads files, and folders and ZIP archives in path order. Files that hold the same entries merge. An entry's subset
/// comes from the names of its file and folders, and seen and unseen labels from a file beside it. A file in a folder
/// that holds something else is passed over with a warning.
Corpus read_corpus(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor);
Corpus read_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor);

/// What `count_corpus` says of `read_corpus`, in less time and memory.
CorpusStatistics count_files(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor);

} // namespace verbena

// Files and folders, read as one corpus.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

enum class BadFiles : std::uint8_t { fail, skip_with_warning };

/// Reads files, and folders in path order. Files that hold the same entries merge. An entry's subset comes from the
/// names of its file and folders.
Corpus read_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor);

/// Appends `added` to `corpus`, except that entries which are there already only gain the texts and links they lack.
/// Whatever happens, one file's entries keep their order, which is what ties the lines of an output to them.
void merge_into(Corpus& corpus, Corpus added);

} // namespace verbena

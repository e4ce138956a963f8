// The files of a corpus, each read by itself, before they are merged.
#pragma once

#include "readers/corpus_file.h"
#include "readers/read_corpus.h"

namespace verbena {

/// A file, and what came of reading it.
struct Reading {
    InputFile input;
    const CorpusPath* chosen = nullptr;
    CorpusFile content;
    bool has_entries = false;
    std::optional<Message> problem;
    bool is_stray = false;
};

std::vector<Reading> list_readings(std::span<const CorpusPath> paths, const Monitor& monitor);

/// Reads on several threads, and there calls `when_read` with the index of each file.
void read_all(std::vector<Reading>& files, const Monitor& monitor,
              const std::function<void(std::size_t)>& when_read = {});

/// Gives the files' warnings. Refuses if none has entries, or if one is bad and that is not to be skipped.
void report_problems(std::span<const Reading> files, BadFiles bad_files, const Monitor& monitor);

} // namespace verbena

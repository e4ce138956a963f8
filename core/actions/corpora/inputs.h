// From the paths that a user names to the entries that an action works on.
#pragma once

#include "corpus/statistics.h"
#include "readers/read_corpus.h"

namespace verbena {

struct CorpusSource {
    std::vector<fs::path> paths;
    /// All entries, if not set.
    std::optional<Subset> subset;
    BadFiles bad_files = BadFiles::fail;
    ReadHints hints;
    /// Files of one reference a line, to attach by position.
    std::vector<fs::path> references;
    std::optional<std::string> references_language;
};

/// Refuses a subset that `corpus` lacks, and names those that it has.
void check_has_subset(std::span<const Entry> corpus, Subset subset);

/// Refuses entries without any text in `language`, and names the languages that they have. `name` is what the error
/// calls the entries.
void check_has_texts(std::span<const Entry> entries, std::string_view language, const Message& name);

Corpus load_entries(const CorpusSource& source, const Monitor& monitor);
CorpusStatistics count_entries(const CorpusSource& source, const Monitor& monitor);

} // namespace verbena

// Corpora in CSV, TSV and XLSX files, and the preview of how one would be read.
#pragma once

#include "readers/corpus_file.h"

namespace verbena {

/// Reads the sheet that `hints` names, or else every sheet that has triples. The entries have no ids yet.
CorpusFile read_tables(std::span<const Sheet> sheets, const fs::path& file, Subset subset, const ReadHints& hints);

/// What a dialog for mapping columns shows. It offers each column the roles, and a language for `text`; with the
/// user's choices in `ReadHints`, it asks for a new preview, and in the end passes the same hints to the reader.
struct TablePreview {
    /// Empty for CSV and TSV.
    std::vector<std::string> sheets;
    /// The hints as they were given, with the sheet, the columns and the first line that were worked out.
    ReadHints hints;
    /// Empty if the table has none.
    std::vector<std::string> headings;
    /// The first rows below the header.
    std::vector<SheetRow> rows;

    /// What reading with `hints` gives: all the entries, or why it is refused.
    Corpus entries;
    std::vector<Message> warnings;
    std::optional<Message> problem;
};

/// Throws only if the file has no cells to show.
TablePreview preview_table(const fs::path& file, const ReadHints& hints);

} // namespace verbena

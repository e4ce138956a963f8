// One file of a corpus, in any of the formats.
#pragma once

#include "base/error.h"
#include "corpus/source_file.h"
#include "inputs/sheet.h"
#include "readers/labels.h"
#include "readers/read_hints.h"

namespace verbena {

/// The file is not broken, but holds something else. In a folder, it is passed over.
class NotACorpus : public Error {
public:
    using Error::Error;
};

enum class CorpusFormat : std::uint8_t { xml, json, delimited, xlsx };

/// By the extension.
std::optional<CorpusFormat> format_named_by(const fs::path& file);
bool is_table_file(const fs::path& file);

/// Either entries or labels.
struct CorpusFile {
    Corpus entries;
    Labels labels;
    /// Only for XML, and not yet attached to the entries.
    std::optional<SourceFile> source;
    std::vector<Message> warnings;
};

/// Entries that do not state their subset are in `subset`. Errors name `file`, the line and the cause.
CorpusFile parse_corpus_file(std::string bytes, const fs::path& file, Subset subset, const ReadHints& hints);

/// Empty if the file is a corpus. Refuses one that is neither.
Labels read_labels(const fs::path& file);

/// The sheets of a CSV, TSV or XLSX file. Refuses a file without any cell.
std::vector<Sheet> parse_sheets(std::string bytes, const fs::path& file);

} // namespace verbena

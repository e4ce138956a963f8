// What a user can say about a corpus's files that they do not say themselves.
#pragma once

#include "corpus/entry.h"
#include "readers/columns.h"

namespace verbena {

/// Whatever is not set is worked out from the file.
struct ReadHints {
    /// Of the texts of a file that names no language but English.
    std::optional<std::string> language;
    /// Of all entries, whatever the files and their names say.
    std::optional<Subset> subset;
    /// The file's texts go into this layer instead of the original one.
    std::string layer;

    /// The rest is for tables.
    std::optional<Columns> columns;
    /// The line on which the first entry starts.
    std::optional<std::uint64_t> first_line;
    /// The one sheet of a workbook to read.
    std::optional<std::string> sheet;

    bool operator==(const ReadHints&) const = default;
};

} // namespace verbena

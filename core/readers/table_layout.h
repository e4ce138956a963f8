// Where the entries of a table start, and what its columns hold.
#pragma once

#include "inputs/sheet.h"
#include "readers/read_hints.h"

namespace verbena {

struct TableLayout {
    /// One for each column of the widest of the first rows, at least.
    Columns columns;
    /// Among the sheet's rows.
    std::optional<std::size_t> header_row;
    std::size_t first_row = 0;
};

/// Goes by `hints`, then by the headings, then by what the cells look like. Titles above the header are passed over.
TableLayout guess_layout(const Sheet& sheet, const fs::path& file, const ReadHints& hints);

bool has_triple_columns(const Columns& columns);

/// The columns that are ignored, though they hold sentences.
std::vector<std::size_t> unread_sentences(const Sheet& sheet, const TableLayout& layout);

} // namespace verbena

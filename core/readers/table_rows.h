// The rows of a table, joined into entries.
#pragma once

#include "base/message.h"
#include "readers/table_layout.h"

namespace verbena {

/// `file, line 3` for a text file, and `file, sheet Dev, row 3` for a workbook.
Message place_of(const SheetRow& row, const Sheet& sheet, const fs::path& file);

/// Rows with the same `entry`, `eid`, subset and triples are one entry, wherever they stand. The entries
/// have no ids yet.
Corpus join_rows(const Sheet& sheet, const TableLayout& layout, const fs::path& file, Subset subset);

} // namespace verbena

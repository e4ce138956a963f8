// The cells that CSV, TSV and XLSX have in common.
#pragma once

#include "corpus/entry.h"

#include <functional>
#include <span>

namespace verbena {

/// The number that a whole cell spells, as `-1.5` does.
std::optional<double> number_spelled_by(std::string_view cell);

struct ExportColumn {
    const char* name = nullptr;
    /// In characters.
    double width = 0;
    /// A cell of such a column that spells no number is still text.
    bool is_number = false;
    /// That a workbook shows.
    int decimals = 0;
};

/// The columns for layers are there only if a text needs them.
std::vector<ExportColumn> export_columns_for(std::span<const Entry> entries);

/// The first cell is the entry's number.
using ExportRow = std::vector<std::string>;

/// `separator` stands between triples, unless one holds a separator: then the cell is a list of quoted strings.
void for_each_row(std::span<const Entry> entries, std::string_view separator,
                  const std::function<void(const ExportRow&)>& visit);

} // namespace verbena

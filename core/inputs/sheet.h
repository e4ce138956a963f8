// The cells of a table, from CSV, TSV or XLSX.
#pragma once

#include "base/files.h"

#include <optional>
#include <vector>

namespace verbena {

struct SheetRow {
    /// From 1: the line that it starts on in a text file, and the row's number in a workbook.
    std::size_t line = 0;
    std::vector<std::string> cells;

    /// Empty beyond the row's end.
    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

struct Sheet {
    /// Only the sheets of a workbook have one.
    std::optional<std::string> name;
    /// Without the blank ones.
    std::vector<SheetRow> rows;
};

/// Reads text whose cells are separated by tabs, commas or semicolons. A file with tabs need not use quoting.
Sheet parse_delimited(std::string_view text, const fs::path& file);

/// The sheets of a workbook that are neither hidden nor empty. Formulas give their results, and dates are in ISO form.
std::vector<Sheet> parse_xlsx(std::string bytes, const fs::path& file);

} // namespace verbena

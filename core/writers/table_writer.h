// A corpus as a table with a row for each text. docs/formats.md lists the columns.
#pragma once

#include "corpus/entry.h"
#include "writers/table_rows.h"

#include <map>
#include <set>
#include <span>

namespace verbena {

std::string to_csv(std::span<const Entry> entries);
std::string to_tsv(std::span<const Entry> entries);
/// Refuses what is past Excel's limits.
std::string to_xlsx(std::span<const Entry> entries);

/// Any other table, to be written in the same ways.
struct ExportTable {
    /// Of the workbook's sheet.
    const char* name = nullptr;
    std::vector<ExportColumn> columns;
    std::vector<std::vector<std::string>> rows;
    /// For a workbook: the row and column of each cell to set in bold, and lines to put below the table.
    std::set<std::pair<std::size_t, std::size_t>> bold;
    std::vector<std::string> notes;
    /// For a workbook: by column, the words that its cells offer in a list.
    std::map<std::size_t, std::vector<std::string>> choices;
};

std::string table_to_csv(const ExportTable& table);
std::string table_to_tsv(const ExportTable& table);
std::string table_to_xlsx(const ExportTable& table);
/// A sheet for each. Their names differ, and are ones that Excel allows.
std::string tables_to_xlsx(std::span<const ExportTable> tables);

} // namespace verbena

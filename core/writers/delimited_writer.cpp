#include "text/formula_guard.h"
#include "text/unicode.h"
#include "writers/table_rows.h"
#include "writers/table_writer.h"

#include <algorithm>

namespace verbena {
namespace {

struct Dialect {
    std::string_view start;
    std::string_view between_cells;
    std::string_view between_triples;
    std::string_view line_end;
    /// A cell that holds one of these stands in quotes.
    std::string_view special;
};

// Excel needs the byte order mark to see UTF-8. A spreadsheet may be set to split at semicolons and tabs as well.
constexpr Dialect csv_dialect{.start = "\xEF\xBB\xBF",
                              .between_cells = ",",
                              .between_triples = "\n",
                              .line_end = "\r\n",
                              .special = "\",;\t\r\n"};
constexpr Dialect tsv_dialect{
    .between_cells = "\t", .between_triples = " ## ", .line_end = "\n", .special = "\"\t\r\n"};

void append_row(std::string& text, std::span<const std::string> row, const Dialect& dialect,
                std::span<const ExportColumn> columns = {}) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string& cell = row[column];
        const bool is_number = column < columns.size() && columns[column].is_number && number_spelled_by(cell);
        const std::string guarded = is_number ? cell : guard_formula(cell);
        const bool needs_quotes = guarded.find_first_of(dialect.special) != std::string::npos;
        text += needs_quotes ? '"' + replace_all(guarded, "\"", "\"\"") + '"' : guarded;
        text += &cell == &row.back() ? dialect.line_end : dialect.between_cells;
    }
}

std::string start_of_table(std::span<const ExportColumn> columns, const Dialect& dialect) {
    std::vector<std::string> header(columns.size());
    std::ranges::transform(columns, header.begin(), &ExportColumn::name);
    std::string text(dialect.start);
    append_row(text, header, dialect);
    return text;
}

std::string to_delimited(std::span<const Entry> entries, const Dialect& dialect) {
    std::string text = start_of_table(export_columns_for(entries), dialect);
    for_each_row(entries, dialect.between_triples, [&](const ExportRow& row) { append_row(text, row, dialect); });
    return text;
}

std::string to_delimited(const ExportTable& table, const Dialect& dialect) {
    std::string text = start_of_table(table.columns, dialect);
    for (const std::vector<std::string>& row : table.rows) {
        append_row(text, row, dialect, table.columns);
    }
    return text;
}

} // namespace

std::string to_csv(std::span<const Entry> entries) {
    return to_delimited(entries, csv_dialect);
}

std::string to_tsv(std::span<const Entry> entries) {
    return to_delimited(entries, tsv_dialect);
}

std::string table_to_csv(const ExportTable& table) {
    return to_delimited(table, csv_dialect);
}

std::string table_to_tsv(const ExportTable& table) {
    return to_delimited(table, tsv_dialect);
}

} // namespace verbena

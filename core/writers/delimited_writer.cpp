#include "text/formula_guard.h"
#include "text/unicode.h"
#include "writers/table_rows.h"
#include "writers/table_writer.h"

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

std::string to_delimited(std::span<const Entry> entries, const Dialect& dialect) {
    std::string text(dialect.start);
    const auto write_row = [&](const ExportRow& row) {
        for (const std::string& cell : row) {
            const std::string guarded = guard_formula(cell);
            const bool needs_quotes = guarded.find_first_of(dialect.special) != std::string::npos;
            text += needs_quotes ? '"' + replace_all(guarded, "\"", "\"\"") + '"' : guarded;
            text += &cell == &row.back() ? dialect.line_end : dialect.between_cells;
        }
    };
    write_row(header_row());
    for_each_row(entries, dialect.between_triples, write_row);
    return text;
}

} // namespace

std::string to_csv(std::span<const Entry> entries) {
    // Excel needs the byte order mark to see UTF-8. A spreadsheet may be set to split at semicolons and tabs as well.
    return to_delimited(entries, {.start = "\xEF\xBB\xBF",
                                  .between_cells = ",",
                                  .between_triples = "\n",
                                  .line_end = "\r\n",
                                  .special = "\",;\t\r\n"});
}

std::string to_tsv(std::span<const Entry> entries) {
    return to_delimited(entries,
                        {.between_cells = "\t", .between_triples = " ## ", .line_end = "\n", .special = "\"\t\r\n"});
}

} // namespace verbena

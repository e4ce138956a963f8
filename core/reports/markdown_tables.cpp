#include "reports/table_writers.h"
#include "text/columns.h"
#include "text/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

std::string escape_markdown(std::string_view text) {
    constexpr std::string_view special = "\\`*_{}[]<>|&~$#";
    std::vector<std::string> lines;
    for (const std::string& line : split_lines(text)) {
        std::string& escaped = lines.emplace_back();
        for (const char character : printable(line)) {
            escaped += special.find(character) != std::string_view::npos ? "\\" : "";
            escaped += character;
        }
    }
    return fmt::to_string(fmt::join(lines, "<br>"));
}

std::string markdown_cell(const ReportCell& cell, const ReportColumn& column) {
    const std::string value = escape_markdown(spell_value(cell, column));
    return fmt::format("{0}{1}{0}{2}{3}{4}", cell.is_best ? "**" : "", value, escape_markdown(cell.mark),
                       cell.interval ? " ± " : "", spell_margin(cell, column));
}

std::string markdown_table(const ReportTable& table) {
    std::string text = table.title.empty() ? "" : fmt::format("### {}\n\n", escape_markdown(table.title));
    std::string rule;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        text += fmt::format("| {} ", escape_markdown(table.columns[column].title));
        rule += table.has_numbers(column) ? "|--:" : "|:--";
    }
    text += fmt::format("|\n{}|\n", rule);
    for (const std::vector<ReportCell>& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += fmt::format("| {} ", markdown_cell(row[column], table.columns[column]));
        }
        text += "|\n";
    }
    if (const std::vector<std::string> notes = notes_with_bold(table); !notes.empty()) {
        text += fmt::format("\n{}\n", escape_markdown(fmt::to_string(fmt::join(notes, " "))));
    }
    text += table.signatures.empty() ? "" : "\n";
    for (const std::string& signature : table.signatures) {
        text += fmt::format("- {}\n", escape_markdown(signature));
    }
    return text;
}

} // namespace

std::string tables_as_markdown(std::span<const ReportTable> tables) {
    return join_tables(tables, markdown_table, "\n");
}

} // namespace verbena

#include "reports/table_formats.h"

#include "base/usage_error.h"
#include "inputs/input_file.h"
#include "reports/html.h"
#include "reports/table_writers.h"
#include "text/columns.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace verbena {
namespace {

/// What follows each number of a column is padded alike, so that the numbers line up.
std::vector<std::string> column_as_text(const ReportTable& table, std::size_t column) {
    std::vector<std::string> tails;
    std::size_t width = 0;
    const bool has_marks = table.has_marks(column);
    for (const std::vector<ReportCell>& row : table.rows) {
        const ReportCell& cell = row[column];
        const std::string mark = has_marks && cell.mark.empty() ? " " : cell.mark;
        tails.push_back(cell.interval ? fmt::format("{} ±{}", mark, spell_margin(cell, table.columns[column])) : mark);
        width = std::max(width, display_width(tails.back()));
    }
    for (std::size_t row = 0; row < tails.size(); ++row) {
        const std::string value = spell_value(table.rows[row][column], table.columns[column]);
        tails[row] =
            fmt::format("{}{}{:{}}", replace_all(value, "\n", " "), tails[row], "", width - display_width(tails[row]));
    }
    return tails;
}

std::string table_as_text(const ReportTable& table) {
    std::vector<std::vector<std::string>> rows(table.rows.size() + 1);
    std::vector<bool> is_numeric;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        is_numeric.push_back(table.has_numbers(column));
        auto row = rows.begin();
        row->push_back(table.columns[column].title);
        for (std::string& cell : column_as_text(table, column)) {
            (++row)->push_back(std::move(cell));
        }
    }
    std::vector<std::string> lines =
        line_up_cells(rows, [&](std::size_t column) -> bool { return is_numeric[column]; });
    if (!table.title.empty()) {
        lines.insert(lines.begin(), {printable(table.title), ""});
    }
    if (!table.notes.empty() || !table.signatures.empty()) {
        lines.emplace_back();
    }
    std::ranges::transform(table.notes, std::back_inserter(lines), printable);
    std::ranges::transform(table.signatures, std::back_inserter(lines), printable);
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string tables_as_text(std::span<const ReportTable> tables) {
    return join_tables(tables, table_as_text, "\n\n");
}

nlohmann::ordered_json cell_as_json(const ReportCell& cell) {
    const auto* number = std::get_if<double>(&cell.value);
    if (number == nullptr) {
        const auto* text = std::get_if<std::string>(&cell.value);
        return text != nullptr ? nlohmann::ordered_json(*text) : nlohmann::ordered_json();
    }
    nlohmann::ordered_json json{{"value", *number}};
    if (cell.interval) {
        json["low"] = cell.interval->low;
        json["high"] = cell.interval->high;
    }
    if (cell.is_best) {
        json["best"] = true;
    }
    if (!cell.mark.empty()) {
        json["mark"] = cell.mark;
    }
    return json;
}

std::string tables_as_json(std::span<const ReportTable> tables) {
    using Ordered = nlohmann::ordered_json;
    Ordered list = Ordered::array();
    for (const ReportTable& table : tables) {
        Ordered json{{"title", table.title}, {"columns", Ordered::array()}, {"rows", Ordered::array()}};
        std::ranges::transform(table.columns, std::back_inserter(json["columns"]), &ReportColumn::title);
        for (const std::vector<ReportCell>& row : table.rows) {
            std::ranges::transform(row, std::back_inserter(json["rows"].emplace_back(Ordered::array())), cell_as_json);
        }
        json["notes"] = table.notes;
        json["signatures"] = table.signatures;
        list.push_back(std::move(json));
    }
    return Ordered{{"tables", list}}.dump(-1, ' ', false, Ordered::error_handler_t::replace) + '\n';
}

std::string tables_as_html(std::span<const ReportTable> tables) {
    std::string body;
    for (const ReportTable& table : tables) {
        body += fmt::format("<section><h2>{}</h2>\n{}</section>\n", escape_html(table.title), html_table(table));
    }
    return html_page(tables.empty() ? "" : tables.front().title, "<main>" + body + "</main>");
}

} // namespace

std::string join_tables(std::span<const ReportTable> tables, std::string (*write)(const ReportTable&),
                        std::string_view separator) {
    std::vector<std::string> texts;
    std::ranges::transform(tables, std::back_inserter(texts), write);
    return fmt::to_string(fmt::join(texts, separator));
}

std::vector<std::string> notes_with_bold(const ReportTable& table) {
    std::vector<std::string> notes = table.notes;
    if (std::ranges::any_of(table.rows,
                            [](const auto& row) { return std::ranges::any_of(row, &ReportCell::is_best); })) {
        notes.insert(notes.begin(), Message(phrase("The best is in bold.")).text());
    }
    return notes;
}

std::size_t width_of_column(const ReportTable& table, std::size_t column) {
    std::size_t width = 0;
    for (const std::vector<ReportCell>& row : table.rows) {
        width = std::max(width, display_width(spell_value(row[column], table.columns[column])));
    }
    return width;
}

TableFormat table_format_of(const fs::path& file) {
    if (const std::optional<TableFormat> format = enum_named<TableFormat>(extension_of(file).erase(0, 1))) {
        return *format;
    }
    throw UsageError(phrase("The name %1 does not tell the format; end it in one of .%2."), file,
                     fmt::to_string(fmt::join(enum_names<TableFormat>, ", .")));
}

std::string render_tables(std::span<const ReportTable> tables, TableFormat format) {
    constexpr std::array writers{tables_as_text, tables_as_markdown, tables_as_latex, tables_as_csv,
                                 tables_as_xlsx, tables_as_json,     tables_as_html};
    return writers.at(static_cast<std::size_t>(format))(tables);
}

void export_tables(std::span<const ReportTable> tables, const fs::path& file, Overwrite overwrite) {
    const TableFormat format = table_format_of(file);
    check_writable(file, overwrite);
    write_file(file, render_tables(tables, format));
}

} // namespace verbena

#include "reports/table_writers.h"
#include "text/columns.h"
#include "text/unicode.h"
#include "writers/table_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace verbena {
namespace {

/// Excel allows 31 characters, and none of `[]:*?/\`.
std::string sheet_name_for(std::string_view title, std::size_t number, std::size_t sheets) {
    std::u32string name =
        to_code_points(printable(sheets > 1 ? fmt::format("{} {}", number, title) : std::string(title)));
    std::erase_if(name, [](char32_t character) {
        return std::u32string_view(U"[]:*?/\\'").find(character) != std::u32string_view::npos;
    });
    name.resize(std::min<std::size_t>(name.size(), 31));
    return name.empty() ? "Table" : std::string(trim(to_utf8(name)));
}

/// Tables with one plain value in each cell: the ends of an interval and a mark get columns of their own.
class FlatTables {
public:
    explicit FlatTables(std::span<const ReportTable> tables) {
        for (const ReportTable& table : tables) {
            ExportTable& flat = flat_.emplace_back();
            flat.name = keep(sheet_name_for(table.title, flat_.size(), tables.size()));
            flat.rows.resize(table.rows.size());
            flat.notes = notes_with_bold(table);
            flat.notes.insert(flat.notes.begin(), table.title);
            flat.notes.insert(flat.notes.end(), table.signatures.begin(), table.signatures.end());
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                flatten_column(table, column);
            }
        }
    }

    std::span<const ExportTable> get() const { return flat_; }

private:
    const char* keep(std::string name) { return names_.emplace_back(std::move(name)).c_str(); }

    void flatten_column(const ReportTable& table, std::size_t place) {
        const ReportColumn& column = table.columns[place];
        // A spreadsheet gets two digits more than it shows, for further sums.
        const ReportColumn precise{.decimals = column.decimals > 0 ? column.decimals + 2 : 0};
        ExportTable& flat = flat_.back();
        const auto add = [&](std::string_view suffix, bool is_number, const auto& spell) {
            const std::string title = column.title + std::string(suffix);
            const std::size_t width = std::max(display_width(title) + 2, width_of_column(table, place));
            flat.columns.push_back({.name = keep(title),
                                    .width = static_cast<double>(std::min<std::size_t>(width + 2, 80)),
                                    .is_number = is_number,
                                    .decimals = column.decimals});
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                flat.rows[row].push_back(spell(table.rows[row][place]));
            }
        };
        const auto end_of = [&precise](double Interval::* end) {
            return [&precise, end](const ReportCell& cell) {
                return cell.interval ? spell_value(number_cell((*cell.interval).*end), precise) : std::string();
            };
        };
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (table.rows[row][place].is_best) {
                flat.bold.emplace(row, flat.columns.size());
            }
        }
        add("", table.has_numbers(place), [&precise](const ReportCell& cell) { return spell_value(cell, precise); });
        if (table.has_intervals(place)) {
            add(" low", true, end_of(&Interval::low));
            add(" high", true, end_of(&Interval::high));
        }
        if (table.has_marks(place)) {
            add(" mark", false, [](const ReportCell& cell) { return cell.mark; });
        }
    }

    /// What the tables' names point at.
    std::deque<std::string> names_;
    std::vector<ExportTable> flat_;
};

} // namespace

std::string tables_as_csv(std::span<const ReportTable> tables) {
    const FlatTables flat(tables);
    std::string text;
    for (const ExportTable& table : flat.get()) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        const std::string own = table_to_csv(table);
        text += text.empty() ? own : "\r\n" + own.substr(byte_order_mark.size());
    }
    return text;
}

std::string tables_as_xlsx(std::span<const ReportTable> tables) {
    return tables_to_xlsx(FlatTables(tables).get());
}

} // namespace verbena

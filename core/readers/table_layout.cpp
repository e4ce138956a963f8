#include "readers/table_layout.h"

#include "corpus/subset_names.h"
#include "readers/text_language.h"
#include "text/unicode.h"

#include <algorithm>
#include <span>

namespace verbena {
namespace {

constexpr std::size_t rows_to_look_at = 50;

std::span<const SheetRow> first_rows(const Sheet& sheet, std::size_t start) {
    const std::span<const SheetRow> rest = std::span(sheet.rows).subspan(start);
    return rest.first(std::min(rest.size(), rows_to_look_at));
}

bool holds_triple(std::string_view cell) {
    return std::ranges::count(cell, '|') >= 2 && !trim(cell).starts_with('|');
}

bool is_sentence(std::string_view cell) {
    const std::size_t words = split_at_spaces(cell).size();
    // Chinese and Japanese put no spaces between words.
    const auto wide_characters = std::ranges::count_if(cell, [](unsigned char byte) { return byte >= 0xE3; });
    const bool ends_sentence = trim(cell).ends_with('.');
    return !holds_triple(cell) && (words >= 4 || (words >= 2 && ends_sentence) || wide_characters >= 5);
}

bool is_entry_number(std::string_view cell) {
    const std::string_view digits = trim(cell).substr(trim(cell).starts_with("Id") ? 2 : 0);
    // A column of numbers may have been saved as 1.0 or 1E+00.
    return digits.find_first_not_of("0123456789.,E+") == std::string_view::npos;
}

/// The cells of a column in the first rows, without the blank ones.
class ColumnSample {
public:
    ColumnSample(std::span<const SheetRow> rows, std::size_t column) {
        for (const SheetRow& row : rows) {
            if (!is_blank(row.cell(column))) {
                cells_.emplace_back(row.cell(column));
            }
        }
    }

    bool mostly(const auto& test) const {
        return static_cast<std::size_t>(std::ranges::count_if(cells_, test)) * 2 > cells_.size();
    }
    const std::vector<std::string>& cells() const { return cells_; }

private:
    std::vector<std::string> cells_;
};

Columns columns_headed(const SheetRow& row) {
    Columns columns;
    for (const std::string& heading : row.cells) {
        const Column column = column_headed(heading);
        const bool is_repeat = column.role != ColumnRole::text && find_column(columns, column.role).has_value();
        columns.push_back(is_repeat ? Column() : column);
    }
    return columns;
}

/// The row with the most known headings among those above the first triple.
std::optional<std::size_t> find_header(std::span<const SheetRow> rows) {
    std::optional<std::size_t> header;
    std::size_t most_known = 0;
    for (std::size_t row = 0; row < rows.size() && std::ranges::none_of(rows[row].cells, holds_triple); ++row) {
        const Columns columns = columns_headed(rows[row]);
        const std::size_t known = columns.size() - static_cast<std::size_t>(std::ranges::count(columns, Column()));
        if (known > most_known) {
            most_known = known;
            header = row;
        }
    }
    return header;
}

std::size_t find_first_row(const Sheet& sheet, std::optional<std::size_t> header, const ReadHints& hints) {
    if (hints.first_line) {
        const auto is_reached = [&hints](const SheetRow& row) { return row.line >= *hints.first_line; };
        return static_cast<std::size_t>(std::ranges::find_if(sheet.rows, is_reached) - sheet.rows.begin());
    }
    if (header) {
        return *header + 1;
    }
    // A row with a single bar is a broken entry, and must not pass for a title.
    const auto has_bar = [](std::string_view cell) { return cell.find('|') != std::string_view::npos; };
    const std::span<const SheetRow> rows = first_rows(sheet, 0);
    const auto first =
        std::ranges::find_if(rows, [&](const SheetRow& row) { return std::ranges::any_of(row.cells, has_bar); });
    return first != rows.end() ? static_cast<std::size_t>(first - rows.begin()) : 0;
}

/// For a table without headings, in which the id comes before the size.
ColumnRole role_of_short_cells(const ColumnSample& sample, const Columns& columns) {
    if (sample.mostly(is_entry_number)) {
        return find_column(columns, ColumnRole::eid) ? ColumnRole::size : ColumnRole::eid;
    }
    if (sample.mostly([](const std::string& cell) { return subset_named_by(cell).has_value(); })) {
        return ColumnRole::subset;
    }
    if (sample.mostly([](std::string_view cell) { return language_called(trim(cell)).has_value(); })) {
        return ColumnRole::language;
    }
    const bool is_before_triples = !find_column(columns, ColumnRole::triples);
    return is_before_triples && !sample.cells().empty() ? ColumnRole::category : ColumnRole::ignored;
}

/// Gives roles to the columns that no heading explains, as far as the table still lacks them.
void guess_from_cells(Columns& columns, std::span<const SheetRow> rows, bool has_header) {
    const bool lacks_texts = !find_column(columns, ColumnRole::text);
    const bool has_several_texts = std::ranges::count(columns, ColumnRole::text, &Column::role) > 1;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const ColumnSample sample(rows, index);
        // A heading such as `Nr` or `Sentence` may stand over numbers.
        if (columns[index].role == ColumnRole::text && has_several_texts && sample.mostly(is_entry_number)) {
            columns[index] = {};
        }
        if (columns[index].role != ColumnRole::ignored) {
            continue;
        }
        if (sample.mostly(holds_triple)) {
            columns[index].role = has_triple_columns(columns) ? ColumnRole::ignored : ColumnRole::triples;
        } else if (sample.mostly(is_sentence)) {
            columns[index].role = lacks_texts ? ColumnRole::text : ColumnRole::ignored;
        } else if (!has_header) {
            const ColumnRole role = role_of_short_cells(sample, columns);
            columns[index].role = find_column(columns, role) ? ColumnRole::ignored : role;
        }
    }
}

/// A lone column of texts is left to the rule for whole files.
void guess_languages(Columns& columns, std::span<const SheetRow> rows, const fs::path& file, const ReadHints& hints) {
    if (find_column(columns, ColumnRole::language) ||
        std::ranges::count(columns, ColumnRole::text, &Column::role) < 2) {
        return;
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index] == Column{.role = ColumnRole::text}) {
            const ColumnSample sample(rows, index);
            const std::optional<std::string> likely = likely_language(sample.cells(), file);
            columns[index].language = (likely == "en" || !hints.language ? likely : hints.language).value_or("");
        }
    }
}

} // namespace

TableLayout guess_layout(const Sheet& sheet, const fs::path& file, const ReadHints& hints) {
    TableLayout layout{.header_row = find_header(first_rows(sheet, 0))};
    layout.first_row = find_first_row(sheet, layout.header_row, hints);
    if (layout.header_row >= layout.first_row) {
        layout.header_row.reset();
    }
    layout.columns =
        hints.columns.value_or(layout.header_row ? columns_headed(sheet.rows[*layout.header_row]) : Columns());

    const std::span<const SheetRow> rows = first_rows(sheet, layout.first_row);
    for (const SheetRow& row : rows) {
        layout.columns.resize(std::max(layout.columns.size(), row.cells.size()));
    }
    if (!hints.columns) {
        guess_from_cells(layout.columns, rows, layout.header_row.has_value());
    }
    guess_languages(layout.columns, rows, file, hints);
    return layout;
}

bool has_triple_columns(const Columns& columns) {
    const auto has = [&columns](ColumnRole role) { return find_column(columns, role).has_value(); };
    return has(ColumnRole::triples) ||
           (has(ColumnRole::subject) && has(ColumnRole::predicate) && has(ColumnRole::object));
}

std::vector<std::size_t> unread_sentences(const Sheet& sheet, const TableLayout& layout) {
    std::vector<std::size_t> unread;
    for (std::size_t index = 0; index < layout.columns.size(); ++index) {
        if (layout.columns[index].role == ColumnRole::ignored &&
            ColumnSample(first_rows(sheet, layout.first_row), index).mostly(is_sentence)) {
            unread.push_back(index);
        }
    }
    return unread;
}

} // namespace verbena

#include "editing/triple_rows.h"

#include "base/error.h"
#include "editing/entry_edits.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

bool is_in_quotes(std::string_view cell) {
    return cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
}

/// A literal object has quotes of its own, but a predicate never does: then a spreadsheet has quoted every cell.
Triple without_cell_quotes(Triple cells) {
    if (is_in_quotes(cells.predicate)) {
        for (std::string* cell : {&cells.subject, &cells.predicate, &cells.object}) {
            *cell = is_in_quotes(*cell) ? replace_all(cell->substr(1, cell->size() - 2), "\"\"", "\"") : *cell;
        }
    }
    return cells;
}

Triple triple_in_row(std::string_view row) {
    const std::size_t first_tab = row.find('\t');
    const bool has_cells = first_tab < row.find('|') && !trim(row.substr(first_tab)).starts_with('|');
    if (!has_cells) {
        const std::optional<Triple> triple = parse_triple(row);
        if (!triple) {
            throw Error(phrase("Write a triple as subject | predicate | object, or paste three columns."));
        }
        return *triple;
    }
    if (const auto cells = std::ranges::count(row, '\t') + 1; cells != 3) {
        throw Error(plural("The row has %1 cells; a triple has a subject, a predicate and an object.")
                        .or_one("The row has %1 cell; a triple has a subject, a predicate and an object."),
                    cells);
    }
    const std::size_t last_tab = row.rfind('\t');
    return without_cell_quotes({.subject = std::string(row.substr(0, first_tab)),
                                .predicate = std::string(row.substr(first_tab + 1, last_tab - first_tab - 1)),
                                .object = std::string(row.substr(last_tab + 1))});
}

/// `subject | predicate | object` with bars is left alone: it is the triple that editors start a new row with.
bool is_column_header(std::string_view row) {
    const std::string names = replace_all(replace_all(to_lower(row), "\"", ""), "property", "predicate");
    const std::vector<std::string_view> columns = split_at_spaces(names);
    constexpr auto in_order = std::to_array<std::string_view>({"subject", "predicate", "object"});
    if (!std::ranges::is_permutation(columns, in_order)) {
        return false;
    }
    if (!std::ranges::equal(columns, in_order)) {
        throw Error(phrase("Put the columns in the order subject, predicate, object."));
    }
    return true;
}

} // namespace

TripleRows parse_triple_rows(std::string_view text) {
    TripleRows rows;
    std::size_t number = 0;
    for (const std::string& line : split_lines(text)) {
        ++number;
        const std::string_view row = trim(line);
        try {
            if (!row.empty() && !(rows.triples.empty() && is_column_header(row))) {
                rows.triples.push_back(clean_triple(triple_in_row(row)));
            }
        } catch (const Error& error) {
            rows.mistakes.push_back({.line = number, .cause = error.message()});
        }
    }
    return rows;
}

std::vector<Triple> triples_in_rows(std::string_view text, const Message& source) {
    TripleRows rows = parse_triple_rows(text);
    if (!rows.mistakes.empty()) {
        throw Error(phrase("%1, line %2: %3"), source, rows.mistakes.front().line, rows.mistakes.front().cause);
    }
    return std::move(rows.triples);
}

std::string to_rows(std::span<const Triple> triples) {
    std::string rows;
    for (const Triple& triple : triples) {
        rows += to_text(triple) + '\n';
    }
    return rows;
}

} // namespace verbena

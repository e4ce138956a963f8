// A table that knows its numbers from its texts, so that each format can write them in its own way.
#pragma once

#include "analysis/interval.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace verbena {

struct ReportCell {
    /// A text stays text in every format, whatever it looks like.
    std::variant<std::monostate, std::string, double> value;
    /// Is shown as `± 0.8`; CSV, XLSX and JSON give both ends.
    std::optional<Interval> interval;
    /// Is set in bold.
    bool is_best = false;
    /// Follows the number, as `*` or `†`. One of the table's notes says what it means.
    std::string mark;
};

inline ReportCell text_cell(std::string text) {
    return {.value = std::move(text)};
}
inline ReportCell number_cell(std::optional<double> number) {
    return number ? ReportCell{.value = *number} : ReportCell{};
}
inline ReportCell count_cell(std::size_t count) {
    return {.value = static_cast<double>(count)};
}
inline ReportCell estimate_cell(const Estimate& estimate) {
    return {.value = estimate.score, .interval = estimate.interval};
}

struct ReportColumn {
    std::string title;
    /// Of its numbers, where they are written for people.
    int decimals = 2;
};

struct ReportTable {
    /// The caption, and the name of a sheet.
    std::string title;
    std::vector<ReportColumn> columns;
    /// Each has a cell for each column.
    std::vector<std::vector<ReportCell>> rows;
    /// Whole sentences, such as what the marks mean. LaTeX has them in the caption, and CSV has no place for them.
    std::vector<std::string> notes;
    /// Such as `BLEU: nrefs:3|case:mixed`. They follow the notes.
    std::vector<std::string> signatures;

    /// Such a column is set to the right.
    bool has_numbers(std::size_t column) const;
    bool has_intervals(std::size_t column) const;
    bool has_marks(std::size_t column) const;
};

/// The text, or the number with the column's decimals.
std::string spell_value(const ReportCell& cell, const ReportColumn& column);
/// The 0.8 of `± 0.8`. Empty without an interval.
std::string spell_margin(const ReportCell& cell, const ReportColumn& column);

} // namespace verbena

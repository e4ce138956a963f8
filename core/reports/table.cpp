#include "reports/table.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

bool ReportTable::has_numbers(std::size_t column) const {
    return std::ranges::any_of(
        rows, [column](const auto& row) { return std::holds_alternative<double>(row.at(column).value); });
}

bool ReportTable::has_intervals(std::size_t column) const {
    return std::ranges::any_of(rows, [column](const auto& row) { return row.at(column).interval.has_value(); });
}

bool ReportTable::has_marks(std::size_t column) const {
    return std::ranges::any_of(rows, [column](const auto& row) { return !row.at(column).mark.empty(); });
}

std::string spell_value(const ReportCell& cell, const ReportColumn& column) {
    if (const auto* number = std::get_if<double>(&cell.value)) {
        return fmt::format("{:.{}f}", *number, column.decimals);
    }
    const auto* text = std::get_if<std::string>(&cell.value);
    return text != nullptr ? *text : std::string();
}

std::string spell_margin(const ReportCell& cell, const ReportColumn& column) {
    return cell.interval ? fmt::format("{:.{}f}", cell.interval->half_width(), column.decimals) : std::string();
}

} // namespace verbena

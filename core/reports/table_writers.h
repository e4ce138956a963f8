// The formats behind `render_tables`, and what they share.
#pragma once

#include "reports/table.h"

#include <span>

namespace verbena {

std::string tables_as_markdown(std::span<const ReportTable> tables);
std::string tables_as_latex(std::span<const ReportTable> tables);
std::string tables_as_csv(std::span<const ReportTable> tables);
std::string tables_as_xlsx(std::span<const ReportTable> tables);

std::string join_tables(std::span<const ReportTable> tables, std::string (*write)(const ReportTable&),
                        std::string_view separator);

/// For the formats that have bold type: the table's notes, after one that says what it means.
std::vector<std::string> notes_with_bold(const ReportTable& table);

/// In characters, that of the widest value.
std::size_t width_of_column(const ReportTable& table, std::size_t column);

} // namespace verbena

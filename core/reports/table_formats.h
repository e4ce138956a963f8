// Tables as files. docs/reports.md describes each format.
#pragma once

#include "base/enum_names.h"
#include "base/files.h"
#include "reports/table.h"

#include <array>
#include <span>

namespace verbena {

/// The names are the files' extensions.
enum class TableFormat : std::uint8_t { text, markdown, latex, csv, xlsx, json, html };
template <>
inline constexpr std::array enum_names<TableFormat>{"txt", "md", "tex", "csv", "xlsx", "json", "html"};

/// Refuses an extension that names no format, and lists those that do.
TableFormat table_format_of(const fs::path& file);

/// The tables follow each other, and XLSX has a sheet for each. HTML is a whole page.
std::string render_tables(std::span<const ReportTable> tables, TableFormat format);
inline std::string render_table(const ReportTable& table, TableFormat format) {
    return render_tables({&table, 1}, format);
}

/// In the format that the file's extension names.
void export_tables(std::span<const ReportTable> tables, const fs::path& file, Overwrite overwrite);

} // namespace verbena

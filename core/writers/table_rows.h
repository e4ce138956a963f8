// The cells that CSV, TSV and XLSX have in common.
#pragma once

#include "corpus/entry.h"

#include <functional>
#include <span>

namespace verbena {

struct ExportColumn {
    const char* name = nullptr;
    /// In characters.
    double width = 0;
    bool is_number = false;
};

inline constexpr auto export_columns = std::to_array<ExportColumn>({{.name = "entry", .width = 8, .is_number = true},
                                                                    {.name = "eid", .width = 8},
                                                                    {.name = "category", .width = 16},
                                                                    {.name = "size", .width = 7, .is_number = true},
                                                                    {.name = "triples", .width = 60},
                                                                    {.name = "lang", .width = 7},
                                                                    {.name = "lid", .width = 6},
                                                                    {.name = "text", .width = 80},
                                                                    {.name = "comment", .width = 12},
                                                                    {.name = "stale", .width = 8},
                                                                    {.name = "subset", .width = 9},
                                                                    {.name = "familiarity", .width = 16},
                                                                    {.name = "shape", .width = 16},
                                                                    {.name = "shape_type", .width = 13}});

/// The first cell is the entry's number.
using ExportRow = std::array<std::string, export_columns.size()>;

ExportRow header_row();

/// `separator` stands between triples, unless one holds a separator: then the cell is a list of quoted strings.
void for_each_row(std::span<const Entry> entries, std::string_view separator,
                  const std::function<void(const ExportRow&)>& visit);

} // namespace verbena

// A handout as a workbook, and its rows as they come back from a spreadsheet.
#pragma once

#include "inputs/sheet.h"
#include "teams/exchange/handout.h"

namespace verbena {

std::string handout_as_xlsx(const Handout& handout);

bool has_row_ids(std::span<const Sheet> sheets);
/// Columns are known by their titles, and the ids also by their form. Sheets without ids are passed over, and if all
/// are such, there are no rows.
std::vector<ReturnedRow> rows_in_sheets(std::span<const Sheet> sheets, const fs::path& file,
                                        const Monitor& monitor = {});

} // namespace verbena

// What the results of an experiment and of a trial share.
#pragma once

#include "actions/recipes/experiment.h"
#include "document/document.h"
#include "reports/table.h"

class QLabel;

namespace verbena {

class TextTable;

/// Such as `Waiting`.
QString cell_state_text(CellState state);

/// The first column of `report` names the rows, and gets `name_width` characters. The others hold numbers.
void show_report_table(const ReportTable& report, int name_width, TextTable& table, QLabel& notes);

} // namespace verbena

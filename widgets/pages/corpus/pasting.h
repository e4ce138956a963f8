// Cells on their way back from a spreadsheet.
#pragma once

#include <QString>

namespace verbena {

/// Tab-separated text without what copying added to its cells: quotes around doubled quotes, and the apostrophe in
/// front of a formula. Other quotes stay, since WebNLG's literals have them.
QString without_cell_marks(const QString& copied);

} // namespace verbena

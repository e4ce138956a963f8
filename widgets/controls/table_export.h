// Lets the user save a table in any format that reports have.
#pragma once

#include "document/document.h"
#include "reports/table.h"

namespace verbena {

/// Asks for a file, and announces what comes of it.
void ask_to_export(const ReportTable& report, const QString& usual_name, Document& document, QWidget& parent);

} // namespace verbena

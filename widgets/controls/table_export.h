// Lets the user save a table in any format that reports have.
#pragma once

#include "document/document.h"
#include "reports/table.h"

namespace verbena {

/// Asks for a file, and announces what comes of it.
void ask_to_export(std::span<const ReportTable> reports, const QString& usual_name, Document& document,
                   QWidget& parent);

inline void ask_to_export(const ReportTable& report, const QString& usual_name, Document& document, QWidget& parent) {
    ask_to_export({&report, 1}, usual_name, document, parent);
}

} // namespace verbena

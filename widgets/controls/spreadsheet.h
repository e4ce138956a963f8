// Rows of text in the forms that spreadsheets paste.
#pragma once

#include <QMimeData>
#include <QStringList>

#include <memory>

namespace verbena {

/// An HTML table whose cells are marked as text unless they are numbers, and tab-separated text in which an
/// apostrophe disarms what looks like a formula.
std::unique_ptr<QMimeData> spreadsheet_data(const QList<QStringList>& rows);

} // namespace verbena

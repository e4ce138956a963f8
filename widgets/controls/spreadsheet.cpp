#include "controls/spreadsheet.h"

#include <QLocale>
#include <QRegularExpression>

namespace verbena {
namespace {

bool is_number(const QString& cell) {
    bool is_valid = false;
    QLocale().toDouble(cell, &is_valid);
    return is_valid;
}

QString tab_separated_cell(QString cell) {
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    static const QRegularExpression needs_quotes(R"(^"|[\t\r\n])");
    if (cell.contains(formula) && !is_number(cell)) {
        cell.prepend(u'\'');
    }
    if (cell.contains(needs_quotes)) {
        cell = u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cell;
}

QString html_cell(const QString& cell) {
    // The text format of LibreOffice, and that of Excel.
    const QString format = is_number(cell) ? "" : R"( sdnum="1033;0;@" style="mso-number-format:'\@'")";
    return "<td" + format + ">" + cell.toHtmlEscaped() + "</td>";
}

} // namespace

std::unique_ptr<QMimeData> spreadsheet_data(const QList<QStringList>& rows) {
    QString text;
    QString html = "<meta charset=\"utf-8\"><table>";
    for (const QStringList& row : rows) {
        QStringList cells;
        html += "<tr>";
        for (const QString& cell : row) {
            cells.append(tab_separated_cell(cell));
            html += html_cell(cell);
        }
        html += "</tr>";
        text += cells.join(u'\t') + u'\n';
    }
    auto data = std::make_unique<QMimeData>();
    data->setText(text);
    data->setHtml(html + "</table>");
    return data;
}

} // namespace verbena

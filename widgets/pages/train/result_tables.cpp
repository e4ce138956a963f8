#include "pages/train/result_tables.h"

#include "controls/text_table.h"
#include "document/qt_text.h"

#include <QLabel>

namespace verbena {
namespace {

QString score_cell_text(const ReportCell& cell, int decimals) {
    const auto* score = std::get_if<double>(&cell.value);
    if (score == nullptr) {
        return QStringLiteral("–");
    }
    const QString margin =
        cell.interval ? " ± " + QLocale().toString(cell.interval->half_width(), 'f', decimals) : QString();
    return QLocale().toString(*score, 'f', decimals) + margin + to_qt(cell.mark);
}

} // namespace

QString cell_state_text(CellState state) {
    return QStringList{QObject::tr("Waiting"), QObject::tr("Running"), QObject::tr("Done"), QObject::tr("Failed")}.at(
        static_cast<qsizetype>(state));
}

void show_report_table(const ReportTable& report, int name_width, TextTable& table, QLabel& notes) {
    std::vector<TextColumn> columns;
    for (const ReportColumn& column : report.columns) {
        const QString title = to_qt(column.title);
        const int width = std::max(report.has_intervals(columns.size()) ? 16 : 13, static_cast<int>(title.size()));
        columns.push_back({.title = title,
                           .width = columns.empty() ? name_width : width,
                           .side = columns.empty() ? Qt::AlignLeft : Qt::AlignRight});
    }
    QList<QStringList> rows;
    for (const std::vector<ReportCell>& cells : report.rows) {
        QStringList& row = rows.emplace_back(to_qt(std::get<std::string>(cells.front().value)));
        for (std::size_t column = 1; column < cells.size(); ++column) {
            row.append(score_cell_text(cells[column], report.columns[column].decimals));
        }
    }
    table.set_columns(std::move(columns));
    table.set_rows(rows);

    QStringList sentences;
    for (const std::string& note : report.notes) {
        sentences.append(to_qt(note));
    }
    notes.setText(sentences.join(u' '));
    notes.setVisible(!sentences.isEmpty());
}

} // namespace verbena

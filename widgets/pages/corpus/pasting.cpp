#include "pages/corpus/pasting.h"

#include <QRegularExpression>
#include <QStringList>

namespace verbena {

QString without_cell_marks(const QString& copied) {
    static const QRegularExpression quoted(R"(^"[^"]*(""[^"]*)+"$)");
    static const QRegularExpression disarmed(R"(^'(?=[-=+@]))");
    QStringList rows;
    for (const QString& line : QString(copied).remove(u'\r').split(u'\n')) {
        QStringList cells = line.split(u'\t');
        for (QString& cell : cells) {
            if (cell.contains(quoted)) {
                cell = cell.mid(1, cell.size() - 2).replace("\"\"", "\"");
            }
            cell.remove(disarmed);
        }
        rows.append(cells.join(u'\t'));
    }
    return rows.join(u'\n');
}

} // namespace verbena

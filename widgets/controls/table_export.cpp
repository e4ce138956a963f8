#include "controls/table_export.h"

#include "document/qt_text.h"
#include "document/settings.h"
#include "reports/table_formats.h"

#include <QFileDialog>

namespace verbena {

void ask_to_export(std::span<const ReportTable> reports, const QString& usual_name, Document& document,
                   QWidget& parent) {
    const QString name =
        QFileDialog::getSaveFileName(&parent, QObject::tr("Export the table"), last_folder() + u'/' + usual_name,
                                     QObject::tr("Tables (*.xlsx *.csv *.tex *.md *.html *.json *.txt)"));
    try {
        for (const fs::path& file : remembered({name})) {
            // The dialog has asked about a file that is already there.
            export_tables(reports, file, Overwrite::replace);
            Q_EMIT document.announced(QObject::tr("Wrote %1.").arg(path_text(file)), Severity::news);
        }
    } catch (const std::exception& exception) {
        document.announce_error(to_qt(message_of(exception)));
    }
}

} // namespace verbena

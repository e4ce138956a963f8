#include "audited_walk.h"

#include <QAction>
#include <QFileDialog>

namespace verbena {

AuditedWalk::AuditedWalk(MainWindow& window, const fs::path& project, std::vector<Audit> audits)
    : Walk(window), audits_(std::move(audits)) {
    window.show();
    step("Opening", [&] { window.workspace().open({project}); });
}

void AuditedWalk::through_dialogs() {
    through_actions(
        [](const QAction& action) { return action.text().endsWith(u'…') || action.objectName().startsWith("help."); });
    const TemporaryFolder folder;
    write_file(folder / "table.csv", "subject,predicate,object,text\nAlba,capital,Vela,Vela is Alba's capital.\n");
    step("Importing a table",
         [&] { window().workspace().take({folder / "table.csv"}, Workspace::Destination::this_project); });
    write_file(folder / "outputs.txt", "One.\nTwo.\n");
    step("Importing lines", [&] { window().workspace().take_as_layer({folder / "outputs.txt"}); });
}

std::string AuditedWalk::faults() const {
    QString lines;
    for (const auto& [fault, place] : faults_) {
        lines += place + ": " + fault + u'\n';
    }
    return lines.toStdString();
}

void AuditedWalk::look_at(const QString& place, QWidget& shown) {
    // The desktop has file dialogs of its own.
    if (qobject_cast<QFileDialog*>(&shown) != nullptr) {
        return;
    }
    places_.append(place);
    for (const Audit& audit : audits_) {
        for (const QString& fault : audit(shown)) {
            faults_.emplace(fault, place);
        }
    }
}

} // namespace verbena

#include "window/backup_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/moments.h"
#include "controls/table_view.h"
#include "document/edits.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>

namespace verbena {
namespace {

QString backup_kind_text(BackupKind kind) {
    switch (kind) {
    case BackupKind::manual:
        return BackupDialog::tr("On request");
    case BackupKind::upgrade:
        return BackupDialog::tr("Before an upgrade");
    case BackupKind::daily:
        break;
    }
    return BackupDialog::tr("Daily");
}

} // namespace

BackupDialog::BackupDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      backups_(backups_of(document.project().folder())),
      table_(named(new TableView, "backups", tr("Backups"))) {
    auto* model = new QStandardItemModel(this);
    model->setHorizontalHeaderLabels({tr("When"), tr("Made"), tr("Size")});
    for (const Backup& backup : backups_) {
        const QString size =
            locale().formattedDataSize(static_cast<qint64>(backup.bytes), 1, QLocale::DataSizeSIFormat);
        model->appendRow({new QStandardItem(moment_text(backup.time)), new QStandardItem(backup_kind_text(backup.kind)),
                          new QStandardItem(size)});
    }
    table_->setModel(model);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->selectRow(0);

    auto* column = new QVBoxLayout;
    column->addWidget(table_, 1);
    column->addWidget(plain_paragraph(
        backups_.empty() ? tr("There are no backups yet. Each day's first edit makes one.")
                         : tr("Entries, prompts and systems become what they were then. Undo takes that back."),
        TextRole::muted));
    lay_out_dialog(*this, {.id = "backup_dialog", .title = tr("Restore a backup"), .verb = tr("Restore")}, column)
        ->setEnabled(!backups_.empty());
    resize(560, 400);
}

void BackupDialog::accept() {
    const Backup& backup = backups_.at(static_cast<std::size_t>(table_->currentIndex().row()));
    edit_in_background(
        *document_, tr("Restoring the backup"),
        [file = backup.file](Project& project) { return project.restore_backup(file); },
        tr("Restored the backup of %1. Undo takes that back.").arg(moment_text(backup.time)));
    QDialog::accept();
}

void back_up(Document& document) {
    document.finish_edits();
    document.tasks().start(
        BackupDialog::tr("Making a backup"), &document,
        [folder = document.project().folder()](const Monitor& /*monitor*/) {
            return make_backup(folder, BackupKind::manual);
        },
        [&document](const Backup& backup) {
            Q_EMIT document.announced(BackupDialog::tr("The backup is %1.").arg(path_text(backup.file)),
                                      Severity::news);
        });
}

} // namespace verbena

// Making a backup of a project, and going back to one as an edit that can be undone.
#pragma once

#include "document/document.h"
#include "project/backups.h"

#include <QDialog>

namespace verbena {

class TableView;

class BackupDialog : public QDialog {
    Q_OBJECT

public:
    BackupDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    Document* document_;
    std::vector<Backup> backups_;
    TableView* table_;
};

/// Makes a backup in the background, and announces it.
void back_up(Document& document);

} // namespace verbena

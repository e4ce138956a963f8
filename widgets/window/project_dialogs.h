// Dialogs that belong to the window, but are about the open project.
#pragma once

#include "window/workspace.h"

#include <QDialog>

namespace verbena {

/// Shows `dialog`, and closes it with the project, which work in the background may replace meanwhile.
inline void open_about(const Workspace& workspace, QDialog* dialog) {
    QObject::connect(&workspace, &Workspace::closing, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace verbena

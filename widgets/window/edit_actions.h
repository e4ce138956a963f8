// The Edit menu: Undo and Redo, which say what they would do, Find and Replace.
#pragma once

#include "window/workspace.h"

class QAction;

namespace verbena {

class EditActions : public QObject {
    Q_OBJECT

public:
    /// Adds the actions to `window`'s.
    EditActions(Workspace& workspace, QWidget& window);

private:
    void show_titles(const Document* document);
    void find();

    Workspace* workspace_;
    QWidget* window_;
    QAction* undo_;
    QAction* redo_;
    QAction* find_;
    QAction* replace_;
};

} // namespace verbena

// The File menu: it asks for files, and hands them to the workspace.
#pragma once

#include "pages/start/start_page.h"
#include "window/workspace.h"

class QMenu;

namespace verbena {

class FileActions : public QObject {
    Q_OBJECT

public:
    /// Adds the actions to `window`'s.
    FileActions(Workspace& workspace, QWidget& window);

    const StartPage::Openers& openers() const { return openers_; }

private:
    QAction* add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                 const std::function<void()>& run);
    void list_recent();
    Workspace::Paths ask_for_files(const QString& title);
    Workspace::Paths ask_for_folder(const QString& title);
    void save_as();
    void ask_for_export(Workspace::Entries entries);
    void ask_for_layer_export(const std::string& layer);

    Workspace* workspace_;
    QWidget* window_;
    StartPage::Openers openers_{};
    QMenu* recent_;
};

} // namespace verbena

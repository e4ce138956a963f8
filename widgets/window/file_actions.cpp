#include "window/file_actions.h"

#include "controls/buttons.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "installing/classroom_dialog.h"
#include "window/backup_dialog.h"
#include "window/export_dialog.h"
#include "window/project_dialogs.h"

#include <QFileDialog>
#include <QMenu>

namespace verbena {

FileActions::FileActions(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(&workspace), window_(&window), recent_(new QMenu(&window)) {
    using Entries = Workspace::Entries;
    using enum Workspace::Destination;
    openers_.files = add("open_files", tr("Open files…"), "file", QKeySequence::Open,
                         [this] { workspace_->take(ask_for_files(tr("Open files")), new_project); });
    openers_.folder = add("open_folder", tr("Open a folder or project…"), "folder", tr("Ctrl+Shift+O"),
                          [this] { workspace_->take(ask_for_folder(tr("Open a folder or project")), new_project); });
    openers_.sample = add("open_sample", tr("Open the sample"), "play", {}, [this] { workspace_->open_sample(); });
    add_action(window, {.id = "file.recent", .text = tr("Open recent"), .menu = MenuId::file})->setMenu(recent_);
    add_separator(window, MenuId::file);

    const QList<QAction*> for_project{
        add("add_files", tr("Add files to the project…"), "plus", {},
            [this] { workspace_->take(ask_for_files(tr("Add files to the project")), this_project); }),
        add("add_folder", tr("Add a folder to the project…"), {}, {},
            [this] { workspace_->take(ask_for_folder(tr("Add a folder to the project")), this_project); }),
        add("add_layer", tr("Add files as a layer…"), {}, {},
            [this] { workspace_->take_as_layer(ask_for_files(tr("Add files as a layer"))); }),
        add("save_as", tr("Save as…"), {}, tr("Ctrl+Shift+S"), [this] { save_as(); }),
        add_separator(window, MenuId::file),
        add("export", tr("Export the corpus…"), "export", tr("Ctrl+Shift+E"), [this] { ask_for_export(Entries::all); }),
        add("export_filtered", tr("Export the listed entries…"), {}, {}, [this] { ask_for_export(Entries::filtered); }),
        add("export_classroom", tr("Export a classroom pack…"), {}, {},
            [this] { open_about(*workspace_, new ClassroomDialog(*workspace_->document(), window_)); }),
        add_separator(window, MenuId::file),
        add("back_up", tr("Back up now"), {}, {}, [this] { back_up(*workspace_->document()); }),
        add("restore_backup", tr("Restore a backup…"), {}, {},
            [this] { open_about(*workspace_, new BackupDialog(*workspace_->document(), window_)); }),
    };
    connect(&workspace, &Workspace::opened, this, [this](const Document& document) {
        connect(&document, &Document::export_requested, this, &FileActions::ask_for_layer_export);
    });
    const auto enable = [for_project](bool has_project) {
        for (QAction* action : for_project) {
            action->setEnabled(has_project);
        }
    };
    enable(false);
    connect(&workspace, &Workspace::opened, this, [enable] { enable(true); });
    connect(&workspace, &Workspace::closing, this, [enable] { enable(false); });

    QAction* quit = add("quit", tr("Quit"), {}, tr("Ctrl+Q"), [this] { window_->close(); });
    quit->setMenuRole(QAction::QuitRole);
    quit->setShortcutContext(Qt::ApplicationShortcut);
    // Later, when the window has added the project to the list.
    connect(&workspace, &Workspace::opened, this, [this] { QTimer::singleShot(0, this, &FileActions::list_recent); });
    list_recent();
}

QAction* FileActions::add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                          const std::function<void()>& run) {
    QAction* action = add_action(
        *window_, {.id = "file." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::file});
    connect(action, &QAction::triggered, this, run);
    return action;
}

void FileActions::list_recent() {
    recent_->clear();
    recent_->setToolTipsVisible(true);
    for (const fs::path& folder : recent_projects()) {
        QAction* action = recent_->addAction(path_text(folder.filename()).replace("&", "&&"));
        action->setToolTip(plain_tooltip(path_text(folder)));
        connect(action, &QAction::triggered, this, [this, folder] { workspace_->open({folder}); });
    }
    recent_->menuAction()->setEnabled(!recent_->isEmpty());
}

Workspace::Paths FileActions::ask_for_files(const QString& title) {
    // Files of references often have no extension, so the first choice hides nothing.
    const QStringList kinds{tr("All files (*)"),
                            tr("WebNLG XML (*.xml)"),
                            tr("JSON and JSON Lines (*.json *.jsonl *.ndjson)"),
                            tr("Tables (*.csv *.tsv *.xlsx)"),
                            tr("ZIP archives (*.zip)"),
                            tr("References and outputs (*.txt *.ref *.hyp *.out *.lex reference*)"),
                            tr("Batches of a team (*.verbena-batch *.xlf *.xliff)"),
                            tr("Projects (project.db)")};
    return remembered(QFileDialog::getOpenFileNames(window_, title, last_folder(), kinds.join(";;")));
}

Workspace::Paths FileActions::ask_for_folder(const QString& title) {
    return remembered({QFileDialog::getExistingDirectory(window_, title, last_folder())});
}

void FileActions::save_as() {
    const fs::path suggestion =
        unused_path(to_path(last_folder()), workspace_->document()->project().folder().filename().native());
    const QString name =
        QFileDialog::getSaveFileName(window_, tr("Save the project as a new folder"), path_text(suggestion),
                                     tr("Project folder (*)"), nullptr, QFileDialog::DontConfirmOverwrite);
    for (const fs::path& destination : remembered({name})) {
        workspace_->save_as(destination);
    }
}

void FileActions::ask_for_export(Workspace::Entries entries) {
    open_about(*workspace_, new ExportDialog(*workspace_, entries, window_));
}

void FileActions::ask_for_layer_export(const std::string& layer) {
    auto* dialog = new ExportDialog(*workspace_, Workspace::Entries::all, window_);
    dialog->choose_layer(layer);
    open_about(*workspace_, dialog);
}

} // namespace verbena

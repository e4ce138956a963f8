#include "pages/compare/system_actions.h"

#include "actions/outputs.h"
#include "controls/buttons.h"
#include "controls/task_view.h"
#include "document/qt_text.h"
#include "pages/compare/generate_dialog.h"
#include "pages/compare/score_table.h"
#include "pages/compare/system_edits.h"

#include <QFileDialog>

#include <algorithm>

namespace verbena {

SystemActions::SystemActions(Standings& standings, ScoreTable& table, TaskView& task_view, QWidget& page)
    : QObject(&page),
      standings_(&standings),
      table_(&table),
      task_view_(&task_view),
      page_(&page),
      import_(add_action(
          page, {.id = "compare.import", .text = tr("Import outputs…"), .icon = "import", .menu = MenuId::file})),
      generate_(add_action(page, {.id = "compare.generate", .text = tr("Generate texts…"), .icon = "generate"})),
      rename_(add_action(page, {.id = "compare.rename",
                                .text = tr("Rename the system"),
                                .icon = "pencil",
                                .shortcut = Qt::Key_F2,
                                .menu = MenuId::edit})),
      hide_(add_action(page, {.id = "compare.hide", .text = tr("Hide or show the system"), .menu = MenuId::view})),
      export_(add_action(page, {.id = "compare.export",
                                .text = tr("Export the system's outputs…"),
                                .icon = "export",
                                .menu = MenuId::file})),
      remove_(add_action(
          page, {.id = "compare.remove", .text = tr("Remove the system"), .icon = "trash", .menu = MenuId::edit})) {
    table.addActions({rename_, hide_, export_, remove_});

    connect(import_, &QAction::triggered, this, &SystemActions::ask_to_import);
    connect(generate_, &QAction::triggered, this, &SystemActions::ask_to_generate);
    connect(export_, &QAction::triggered, this, &SystemActions::ask_to_export);
    connect(rename_, &QAction::triggered, table_, &ScoreTable::edit_name);
    connect(hide_, &QAction::triggered, this, [this] {
        const Contender selected = *table_->selected_system();
        standings_->set_shown(selected.name(), !selected.is_shown);
    });
    connect(remove_, &QAction::triggered, this,
            [this] { remove_system(standings_->document(), *table_->selected_system()->system); });
    connect(table_, &ScoreTable::rename_requested, this, &SystemActions::rename);
    connect(table_, &ScoreTable::selected_system_changed, this, &SystemActions::follow_selection);
    follow_selection();
}

void SystemActions::ask_to_import() {
    const QStringList chosen =
        QFileDialog::getOpenFileNames(page_, tr("Import outputs"), {}, tr("Files with one text a line (*)"));
    std::vector<fs::path> files;
    std::ranges::transform(chosen, std::back_inserter(files), to_path);
    if (!files.empty()) {
        task_view_->follow(import_systems(standings_->document(), files));
    }
}

void SystemActions::ask_to_generate() {
    auto* dialog = new GenerateDialog(standings_->document(), page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { task_view_->follow(generate_systems(standings_->document(), dialog->order())); });
    dialog->open();
}

void SystemActions::ask_to_export() {
    const std::shared_ptr<const System> system = table_->selected_system()->system;
    const QString file =
        QFileDialog::getSaveFileName(page_, tr("Export outputs"), to_qt(system->name).replace(u'/', u'-') + ".txt");
    if (file.isEmpty()) {
        return;
    }
    Document& document = standings_->document();
    try {
        // The dialog has asked about a file that is already there.
        export_outputs(*system, document.corpus(), to_path(file), Overwrite::replace);
        Q_EMIT document.announced(tr("Wrote %1.").arg(file), Severity::news);
    } catch (const std::exception& exception) {
        task_view_->show_failure(to_qt(message_of(exception)));
    }
}

void SystemActions::rename(const System& system, const QString& name) {
    task_view_->dismiss();
    try {
        rename_system(standings_->document(), system, name.simplified().toStdString());
    } catch (const Error& error) {
        task_view_->show_failure(to_qt(error.message()));
    }
}

void SystemActions::follow_selection() {
    for (QAction* action : table_->actions()) {
        action->setEnabled(table_->selected_system().has_value());
    }
}

} // namespace verbena

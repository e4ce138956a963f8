#include "pages/compare/system_actions.h"

#include "actions/corpora/outputs.h"
#include "controls/buttons.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "pages/compare/generate_dialog.h"
#include "pages/compare/score_table.h"
#include "pages/compare/system_edits.h"

#include <QFileDialog>

namespace verbena {

SystemActions::SystemActions(Standings& standings, ScoreTable& table, QWidget& page)
    : QObject(&page),
      standings_(&standings),
      table_(&table),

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
        standings_->set_shown(*selected.system, !selected.is_shown);
    });
    connect(remove_, &QAction::triggered, this,
            [this] { remove_system(standings_->document(), *table_->selected_system()->system); });
    connect(table_, &ScoreTable::rename_requested, this, &SystemActions::rename);
    connect(table_, &ScoreTable::selected_system_changed, this, &SystemActions::follow_selection);
    follow_selection();
}

void SystemActions::ask_to_import() {
    const std::vector<fs::path> files = remembered(QFileDialog::getOpenFileNames(
        page_, tr("Import outputs"), last_folder(), tr("Files with one text a line (*)")));
    if (!files.empty()) {
        import_systems(standings_->document(), files);
    }
}

void SystemActions::ask_to_generate() {
    auto* dialog = new GenerateDialog(standings_->document(), page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { generate_systems(standings_->document(), dialog->order()); });
    dialog->open();
}

void SystemActions::ask_to_export() {
    const std::shared_ptr<const System> system = table_->selected_system()->system;
    const QString suggestion = path_text(unused_path(to_path(last_folder()), system->name)) + ".txt";
    const std::vector<fs::path> files =
        remembered({QFileDialog::getSaveFileName(page_, tr("Export outputs"), suggestion)});
    if (files.empty()) {
        return;
    }
    Document& document = standings_->document();
    try {
        // The dialog has asked about a file that is already there.
        export_outputs(*system, document.corpus(), files.front(), Overwrite::replace);
        Q_EMIT document.announced(tr("Wrote %1.").arg(path_text(files.front())), Severity::news);
    } catch (const std::exception& exception) {
        document.announce_error(to_qt(message_of(exception)));
    }
}

void SystemActions::rename(const System& system, const QString& name) {

    try {
        rename_system(standings_->document(), system, name.simplified().toStdString());
    } catch (const Error& error) {
        standings_->document().announce_error(to_qt(error.message()));
    }
}

void SystemActions::follow_selection() {
    for (QAction* action : table_->actions()) {
        action->setEnabled(table_->selected_system().has_value());
    }
}

} // namespace verbena

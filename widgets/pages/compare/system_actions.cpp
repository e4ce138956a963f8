#include "pages/compare/system_actions.h"

#include "actions/comparing/submission.h"
#include "actions/corpora/outputs.h"
#include "comparing/exporting/background_export.h"
#include "comparing/scores/score_table.h"
#include "comparing/scores/scores_tab.h"
#include "controls/buttons.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "pages/compare/generate_dialog.h"
#include "pages/compare/system_edits.h"

#include <QFileDialog>

#include <algorithm>

namespace verbena {
namespace {

/// The dialog asks about a file that is already there.
std::optional<fs::path> ask_for_outputs_file(QWidget* parent, const QString& title, const System& system) {
    const QString suggestion = path_text(unused_path(to_path(last_folder()), system.name)) + ".txt";
    const std::vector<fs::path> files = remembered({QFileDialog::getSaveFileName(parent, title, suggestion)});
    return files.empty() ? std::nullopt : std::optional(files.front());
}

} // namespace

SystemActions::SystemActions(Standings& standings, ScoresTab& scores, QWidget& page)
    : QObject(&page),
      standings_(&standings),
      table_(&scores.score_table()),
      page_(&page),
      import_(add_action(
          page, {.id = "compare.import", .text = tr("Import outputs…"), .icon = "import", .menu = MenuId::file})),
      generate_(add_action(page, {.id = "compare.generate", .text = tr("Generate texts…"), .icon = "generate"})) {
    const QAction* import_folder = add_action(
        page, {.id = "compare.import_folder", .text = tr("Import a folder of outputs…"), .menu = MenuId::file});
    add_table_actions(scores);
    submission_ = add_action(page, {.id = "compare.submission", .menu = MenuId::file});

    connect(import_, &QAction::triggered, this, &SystemActions::ask_to_import);
    connect(import_folder, &QAction::triggered, this, &SystemActions::ask_to_import_folder);
    connect(generate_, &QAction::triggered, this, &SystemActions::ask_to_generate);
    connect(submission_, &QAction::triggered, this, &SystemActions::ask_to_submit);
    connect(table_, &ScoreTable::rename_requested, this, &SystemActions::rename);
    connect(table_, &ScoreTable::selected_system_changed, this, &SystemActions::follow_selection);
    connect(standings_, &Standings::focus_changed, this, &SystemActions::follow_selection);
    follow_selection();
}

void SystemActions::add_table_actions(ScoresTab& scores) {
    const auto add = [this, &scores](const ActionSpec& spec, const std::function<void(const Contender&)>& act) {
        QAction* action = add_action(*page_, spec);
        table_->addAction(action);
        if (!spec.icon.isEmpty()) {
            scores.add_tool(tool_button(action));
        }
        connect(action, &QAction::triggered, this, [this, &scores, act] {
            Q_EMIT scores.wants_to_be_seen();
            if (const std::optional<Contender> selected = table_->selected_system()) {
                act(*selected);
            }
        });
    };
    add({.id = "compare.examine", .text = tr("Examine the system"), .menu = MenuId::view},
        [this](const Contender& selected) { standings_->examine(selected.name()); });
    add({.id = "compare.baseline", .text = tr("Make the system the baseline"), .menu = MenuId::view},
        [this](const Contender& selected) { standings_->use_as_baseline(selected.name()); });
    add({.id = "compare.hide", .text = tr("Hide or show the system"), .menu = MenuId::view},
        [this](const Contender& selected) { standings_->set_shown(*selected.system, !selected.is_shown); });
    add({.id = "compare.rename",
         .text = tr("Rename the system"),
         .icon = "pencil",
         .shortcut = Qt::Key_F2,
         .menu = MenuId::edit},
        [this](const Contender& /*selected*/) { table_->edit_name(); });
    add({.id = "compare.export", .text = tr("Export the system's outputs…"), .icon = "export", .menu = MenuId::file},
        [this](const Contender& selected) { ask_to_export(*selected.system); });
    add({.id = "compare.remove", .text = tr("Remove the system"), .icon = "trash", .menu = MenuId::edit},
        [this](const Contender& selected) { remove_system(standings_->document(), *selected.system); });
}

void SystemActions::ask_to_import() {
    const std::vector<fs::path> files = remembered(QFileDialog::getOpenFileNames(
        page_, tr("Import outputs"), last_folder(), tr("Files with one text a line (*)")));
    if (!files.empty()) {
        import_systems(standings_->document(), files);
    }
}

void SystemActions::ask_to_import_folder() {
    const std::vector<fs::path> folders =
        remembered({QFileDialog::getExistingDirectory(page_, tr("Import a folder of outputs"), last_folder())});
    if (!folders.empty()) {
        import_systems(standings_->document(), folders);
    }
}

void SystemActions::ask_to_submit() {
    const Contender examined =
        *std::ranges::find(standings_->contenders(), standings_->focus().system, &Contender::name);
    const std::optional<fs::path> file = ask_for_outputs_file(page_, tr("Export a submission"), *examined.system);
    if (!file) {
        return;
    }
    Document& document = standings_->document();
    const auto write = [system = examined.system, corpus = document.shared_corpus(), file](const Monitor& monitor) {
        const std::size_t lines = export_submission(*system, *corpus, *file, Overwrite::replace, monitor);
        return tr("Wrote the outputs for %1 to %2.").arg(entries_text(lines), path_text(*file));
    };
    export_in_background(document, write);
}

void SystemActions::ask_to_generate() {
    auto* dialog = new GenerateDialog(standings_->document(), page_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { generate_systems(standings_->document(), dialog->order()); });
    dialog->open();
}

void SystemActions::ask_to_export(const System& system) {
    if (const std::optional<fs::path> file = ask_for_outputs_file(page_, tr("Export outputs"), system)) {
        Document& document = standings_->document();
        export_in_background(document, [system, corpus = document.shared_corpus(), file](const Monitor& /*monitor*/) {
            export_outputs(system, *corpus, *file, Overwrite::replace);
            return tr("Wrote %1.").arg(path_text(*file));
        });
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
    const QString examined = to_qt(standings_->focus().system).replace("&", "&&");
    submission_->setEnabled(!examined.isEmpty());
    submission_->setText(examined.isEmpty() ? tr("Export a submission…")
                                            : tr("Export %1 as a submission…").arg(examined));
}

} // namespace verbena

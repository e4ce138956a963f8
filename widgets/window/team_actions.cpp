#include "window/team_actions.h"

#include "actions/teams/team_survey.h"
#include "base/file_exists.h"
#include "controls/buttons.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "review/review_edits.h"
#include "teams/packing.h"
#include "teamwork/deal_dialog.h"
#include "teamwork/name_dialog.h"
#include "window/project_dialogs.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

#include <algorithm>

namespace verbena {

TeamActions::TeamActions(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(&workspace), window_(&window) {
    add_separator(window, MenuId::file);
    for_project_.append(add("show", tr("Team…"), "team", {}, [this] { show_team(std::nullopt); }));
    buttons_.deal = add("deal", tr("Deal batches…"), {}, {}, [this] { ask_for_deal(); });
    buttons_.merge = add("merge", tr("Merge colleagues' files…"), {}, {}, [this] {
        const QString kinds =
            tr("Batches, workbooks and XLIFF (*.verbena-batch *.xlsx *.csv *.tsv *.xlf *xliff);;All files (*)");
        merge(remembered(
            QFileDialog::getOpenFileNames(front_window(), tr("Merge colleagues' files"), last_folder(), kinds)));
    });
    buttons_.send = add("send", tr("Send the batch back…"), {}, tr("F12"),
                        [this] { send(held_batch(workspace_->document()->project()).value()); });
    for_project_.append({buttons_.merge, add("name", tr("Your name…"), {}, {}, [this] { ask_for_name(); })});
    follow_project(nullptr);

    connect(&workspace, &Workspace::opened, this, [this](const Document& document) { follow_project(&document); });
    connect(&workspace, &Workspace::closing, this, [this] { follow_project(nullptr); });
    connect(&workspace, &Workspace::team_files_chosen, this, &TeamActions::take_files);
}

QAction* TeamActions::add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                          const std::function<void()>& run) {
    QAction* action = add_action(
        *window_, {.id = "team." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::file});
    connect(action, &QAction::triggered, this, run);
    return action;
}

void TeamActions::follow_project(const Document* document) {
    const bool holds_batch = document != nullptr && holds_a_batch(document->project());
    for (QAction* action : for_project_) {
        action->setEnabled(document != nullptr);
    }
    buttons_.deal->setEnabled(document != nullptr && !holds_batch);
    buttons_.send->setEnabled(holds_batch);
    // It must not outlive the document that it shows.
    delete team_window_;
}

void TeamActions::show_team(std::optional<TeamWindow::Tab> tab) {
    if (team_window_.isNull() || team_window_->isHidden()) {
        delete team_window_;
        workspace_->document()->finish_edits();
        try {
            team_window_ = new TeamWindow(*workspace_->document(), buttons_, window_);
        } catch (const Error& damage) {
            Q_EMIT workspace_->announced(to_qt(damage.message()), Severity::error);
            return;
        }
        connect(workspace_, &Workspace::announced, team_window_, &TeamWindow::announce);
        connect(team_window_, &TeamWindow::sending_requested, this, &TeamActions::send, Qt::QueuedConnection);
    }
    if (tab) {
        team_window_->show_tab(*tab);
    }
    team_window_->show();
    team_window_->raise();
    team_window_->activateWindow();
}

QWidget* TeamActions::front_window() const {
    return !team_window_.isNull() && team_window_->isActiveWindow() ? team_window_.data() : window_;
}

template <typename Work, typename Done>
void TeamActions::work_on_project(const QString& title, Work work, Done done) {
    Document* document = workspace_->document();
    document->finish_edits();
    const auto in_background = [folder = document->project().folder(), work = std::move(work)](const Monitor& monitor) {
        Project project = Project::open(folder);
        return work(project, monitor);
    };
    workspace_->tasks().start(title, document, in_background, [document, done = std::move(done)](const auto& result) {
        catch_up(*document, document, [done, result] { done(result); });
    });
}

void TeamActions::announce_file(const QString& news, const fs::path& folder) {
    Q_EMIT workspace_->announced(news, Severity::news);
    Q_EMIT workspace_->remedy_offered(tr("Show the folder"),
                                      [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(path_text(folder))); });
}

void TeamActions::ask_for_deal() {
    auto* dialog = new DealDialog(*workspace_->document(), front_window());
    connect(dialog, &DealDialog::dealing_requested, this, &TeamActions::deal);
    open_about(*workspace_, dialog);
}

void TeamActions::deal(const DealRequest& request, const fs::path& folder, BatchFormat format) {
    const auto work = [request, folder, format](Project& project, const Monitor& monitor) {
        try {
            return deal_batches(project, request, folder, format, Overwrite::refuse, monitor).size();
        } catch (const FileExists& refusal) {
            throw Error(phrase("%1 already exists, so nothing was dealt; choose another folder."), refusal.file());
        }
    };
    work_on_project(tr("Dealing batches"), work, [this, folder](std::size_t count) {
        show_team(TeamWindow::Tab::batches);
        announce_file(
            tr("Batches written to %1: %2. Send each person their file.").arg(path_text(folder), count_text(count)),
            folder);
    });
}

void TeamActions::send(const BatchCard& card) {
    const Hand hand = hand_of(workspace_->document()->project());
    const QStringList kinds{tr("Verbena batch (*.verbena-batch)"), tr("Spreadsheet (*.xlsx)"), tr("XLIFF 1.2 (*.xlf)"),
                            tr("XLIFF 2.0 (*.xlf)")};
    const fs::path proposal = to_path(last_folder()) / batch_file_name(card, hand, BatchFormat::verbena);
    auto* dialog = new QFileDialog(front_window(), tr("Write batch %1").arg(card.number), path_text(proposal));
    dialog->setObjectName("send_destination");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(card.purpose == BatchPurpose::rating ? kinds.first(1) : kinds);
    const auto chosen_format = [dialog, kinds] {
        return static_cast<BatchFormat>(std::max<qsizetype>(kinds.indexOf(dialog->selectedNameFilter()), 0));
    };
    const auto follow_kind = [dialog, chosen_format] {
        dialog->setDefaultSuffix(to_qt(batch_file_extension(chosen_format())));
    };
    follow_kind();
    connect(dialog, &QFileDialog::filterSelected, this, follow_kind);
    connect(dialog, &QDialog::accepted, this, [this, dialog, card, hand, chosen_format] {
        const fs::path file = remembered(dialog->selectedFiles()).at(0);
        const auto work = [card, file, chosen = chosen_format()](Project& project, const Monitor& monitor) {
            const BatchFormat format =
                file.extension() == batch_file_extension(chosen) ? chosen : batch_format_of(file);
            send_batch(project, card, file, format, Overwrite::replace, monitor);
            return format;
        };
        work_on_project(tr("Writing the batch"), work, [this, card, hand, file](BatchFormat format) {
            const bool is_return = !hand.is_lead() && format == BatchFormat::verbena;
            announce_file(is_return ? tr("Send %1 to %2. You can go on working, and send it again.")
                                          .arg(path_text(file), to_qt(card.lead))
                                    : tr("Wrote %1.").arg(path_text(file)),
                          file.parent_path());
        });
    });
    open_about(*workspace_, dialog);
}

void TeamActions::merge(const Workspace::Paths& files) {
    if (files.empty() || workspace_->document() == nullptr) {
        return;
    }
    const auto work = [files](Project& project, const Monitor& monitor) {
        return merge_files(project, {.files = files}, monitor);
    };
    work_on_project(tr("Merging"), work, [this](const std::vector<MergeTally>& tallies) {
        QStringList news;
        for (const MergeTally& tally : tallies) {
            news.append(to_qt(describe_merge(tally)));
        }
        if (std::ranges::any_of(tallies, [](const MergeTally& tally) { return tally.conflicts > 0; })) {
            show_team(TeamWindow::Tab::conflicts);
        }
        Q_EMIT workspace_->announced(news.join(u' '), Severity::news);
    });
}

void TeamActions::ask_for_name() {
    Document* document = workspace_->document();
    open_about(*workspace_,
               name_dialog(annotator_of(document->project()), nullptr, window_, [document](const std::string& name) {
                   apply_edit(*document, [&name](const Project& /*project*/) { return name_annotator(name); });
               }));
}

void TeamActions::take_files(const Workspace::Paths& files) {
    if (!is_batch_file(files.front())) {
        if (workspace_->document() == nullptr) {
            Q_EMIT workspace_->announced(tr("Open the project that %1 was dealt from, and then this file.")
                                             .arg(path_text(files.front().filename())),
                                         Severity::error);
        }
        merge(files);
        return;
    }
    std::vector<fs::path> projects = recent_projects();
    if (const Document* document = workspace_->document(); document != nullptr) {
        projects.insert(projects.begin(), document->project().folder());
    }
    const auto look = [file = files.front(), projects](const Monitor& /*monitor*/) {
        const auto batch = std::make_shared<const TeamBatch>(read_batch_file(file));
        return std::pair(batch, home_of_batch(*batch, projects));
    };
    workspace_->tasks().start(tr("Reading %1").arg(path_text(files.front().filename())), this, look,
                              [this, files](const auto& found) { take_batch(files, found.first, found.second); });
}

void TeamActions::take_batch(const Workspace::Paths& files, const std::shared_ptr<const TeamBatch>& batch,
                             const std::optional<fs::path>& home) {
    const Document* document = workspace_->document();
    const BatchCard& card = batch->card;
    if (home && document != nullptr && *home == document->project().folder()) {
        merge(files);
    } else if (home) {
        workspace_->open_with(
            tr("Opening %1").arg(path_text(home->filename())),
            [home](const Monitor& /*monitor*/) { return Project::open(*home); }, std::nullopt,
            [this, files] { merge(files); });
    } else if (batch->sender.is_lead()) {
        start_batch(batch);
    } else {
        Q_EMIT workspace_->announced(tr("This is what %1 has done for “%2”, a project of %3. To merge it, open that "
                                        "project first.")
                                         .arg(to_qt(batch->sender.author), to_qt(card.project), to_qt(card.lead)),
                                     Severity::warning);
        Q_EMIT workspace_->remedy_offered(tr("Go on with it here"), [this, batch] { start_batch(batch); });
    }
}

void TeamActions::start_batch(const std::shared_ptr<const TeamBatch>& batch) {
    const auto unpack_for = [this, batch](const std::string& name) {
        const auto unpack = [batch, name](const Monitor& monitor) {
            const fs::path folder = batch_project_folder(batch->card);
            return unpack_batch(*batch, unused_path(folder.parent_path(), folder.filename().native()), name, monitor);
        };
        workspace_->open_with(tr("Opening the batch"), unpack,
                              batch->card.purpose == BatchPurpose::rating ? PageId::rate : PageId::correct,
                              [this, batch] { workspace_->document()->set_language(batch->card.language); });
    };
    const std::string& holder = batch->sender.is_lead() ? batch->card.holder : batch->sender.author;
    name_dialog(holder, &batch->card, window_, unpack_for)->open();
}

} // namespace verbena

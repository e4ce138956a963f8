#include "window/workspace.h"

#include "actions/corpora/import_files.h"
#include "actions/corpora/projects.h"
#include "actions/teams/batch_files.h"
#include "base/file_exists.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "project/backups.h"
#include "window/session.h"

#include <QApplication>
#include <QDateTime>
#include <QWidget>

#include <algorithm>
#include <chrono>
#include <unordered_set>

namespace verbena {
namespace {

bool names_several_files(const Workspace::Paths& paths) {
    return paths.size() > 1 || (!project_at(paths.at(0)) && corpus_files(paths.at(0)).size() > 1);
}

QString short_name(const fs::path& path) {
    return path_text(path.has_filename() ? path.filename() : path.parent_path().filename());
}

std::size_t count_new_entries(const ChangeSet& additions, const Corpus& corpus) {
    std::unordered_set<EntryId> known;
    std::ranges::transform(corpus, std::inserter(known, known.end()), &Entry::id);
    return static_cast<std::size_t>(std::ranges::count_if(additions.changes, [&known](const Change& change) {
        return !known.contains(std::get<PutEntry>(change).entry.id);
    }));
}

/// These dialogs return their answer to a page's function, so that page must not go with its project meanwhile.
/// One that is hidden counts too: it has been answered, but has not yet returned.
bool is_page_waiting_for_dialog() {
    return std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* window) {
        return window->inherits("QFileDialog") || window->inherits("QInputDialog");
    });
}

std::vector<fs::path> export_for_window(const Corpus& entries, const fs::path& destination,
                                        const ExportOptions& options, const Monitor& monitor) {
    try {
        return export_corpus(entries, destination, options, monitor);
    } catch (const FileExists& refusal) {
        throw Error(phrase("%1 already exists; export elsewhere, or tick “Replace files that are there already”."),
                    refusal.file());
    }
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent) {
    connect(&tasks_, &Tasks::started, this, [this](Task* task) {
        task->hold_while([this, task] { return task == opening_ && is_page_waiting_for_dialog(); });
        if (!task->title().isEmpty()) {
            connect(task, &Task::warned, this,
                    [this](const QString& text) { Q_EMIT announced(text, Severity::warning); });
            connect(task, &Task::failed, this,
                    [this](const QString& text) { Q_EMIT announced(text, Severity::error); });
        }
    });
    refresh_timer_.start(std::chrono::seconds(1));
}

const Task* Workspace::awaited_task() const {
    const auto is_awaited = [this](const Task* task) {
        return task != opening_ && !task->title().isEmpty() && !task->is_cancelled();
    };
    const auto found = std::ranges::find_if(tasks_.running(), is_awaited);
    return found != tasks_.running().end() ? *found : nullptr;
}

template <typename Read, typename Done>
Task* Workspace::read_files(const QString& title, const Paths& paths, const Read& read, const Done& done,
                            std::function<void()> load_rest) {
    const auto has_rest = std::make_shared<bool>(false);
    const auto work = [paths, read, has_rest](const Monitor& monitor) {
        *has_rest = names_several_files(paths);
        return read(monitor);
    };
    Task* task = tasks_.start(title, this, work, done);
    connect(task, &Task::failed, this, [this, has_rest, load_rest = std::move(load_rest)] {
        if (*has_rest && load_rest) {
            Q_EMIT remedy_offered(tr("Load the rest"), load_rest);
        }
    });
    return task;
}

void Workspace::open(const Paths& paths, BadFiles bad_files) {
    if (paths.empty() || !may_leave_project()) {
        return;
    }
    if (is_batch_file(paths.front())) {
        Q_EMIT team_files_chosen(paths);
        return;
    }
    const std::function<void()> load_rest = [this, paths] { open(paths, BadFiles::skip_with_warning); };
    opening_ = read_files(
        tr("Opening %1").arg(short_name(paths.front())), paths,
        [paths, bad_files](const Monitor& monitor) { return open_project(paths, bad_files, monitor); },
        [this](Project project) { adopt(std::move(project)); }, bad_files == BadFiles::fail ? load_rest : nullptr);
    connect(opening_, &Task::failed, this, [this, path = paths.front()] {
        if (const std::optional<fs::path> folder = project_at(path)) {
            offer_recovery(*folder);
        }
    });
}

void Workspace::offer_recovery(const fs::path& folder) {
    const auto look = [folder](const Monitor& /*monitor*/) {
        return needs_recovery(folder) ? backups_of(folder) : std::vector<Backup>();
    };
    tasks_.start({}, this, look, [this, folder](const std::vector<Backup>& backups) {
        if (backups.empty()) {
            return;
        }
        const auto recover = [folder, backup = backups.front().file](const Monitor& /*monitor*/) {
            recover_project(folder, backup);
            return Project::open(folder);
        };
        const QDateTime made = QDateTime::fromSecsSinceEpoch(backups.front().time.time_since_epoch().count());
        const QString title = tr("Go back to the backup of %1").arg(QLocale().toString(made, QLocale::ShortFormat));
        Q_EMIT remedy_offered(title, [this, recover] {
            if (may_leave_project()) {
                opening_ = tasks_.start(tr("Restoring the backup"), this, recover,
                                        [this](Project project) { adopt(std::move(project)); });
            }
        });
    });
}

void Workspace::take(const Paths& paths, Destination destination) {
    const bool extends = destination == Destination::this_project;
    if (paths.empty() || (extends ? document_ == nullptr : !may_leave_project())) {
        return;
    }
    const auto existing = extends ? document_->shared_corpus() : std::make_shared<const Corpus>();
    const auto look = [paths, existing](const Monitor& monitor) {
        const bool is_for_team = is_batch_file(paths.front()) || is_handout_file(paths.front());
        const bool needs_plan = !is_for_team && needs_import_plan(paths);
        return std::pair(is_for_team,
                         needs_plan ? std::optional(plan_import(paths, *existing, monitor)) : std::nullopt);
    };
    const auto go_on = [this, paths, destination, extends](const auto& found) {
        if (const auto& [is_for_team, plan] = found; is_for_team) {
            Q_EMIT team_files_chosen(paths);
        } else if (plan) {
            Q_EMIT confirmation_needed(*plan, destination, {});
        } else if (extends) {
            add_files(paths);
        } else {
            open(paths);
        }
    };
    Task* task = tasks_.start(tr("Reading %1").arg(short_name(paths.front())), this, look, go_on);
    if (!extends) {
        opening_ = task;
    }
}

void Workspace::take_as_layer(const Paths& paths) {
    if (paths.empty()) {
        return;
    }
    const auto look = [paths, existing = document_->shared_corpus()](const Monitor& monitor) {
        ImportPlan plan = plan_import(paths, *existing, monitor);
        plan_as_layer(plan, paths.front().stem());
        return plan;
    };
    tasks_.start(tr("Reading %1").arg(short_name(paths.front())), this, look,
                 [this](const ImportPlan& plan) { Q_EMIT confirmation_needed(plan, Destination::this_project, {}); });
}

void Workspace::carry_out(const ImportPlan& plan, Destination destination) {
    const Task* task = nullptr;
    if (destination == Destination::this_project && document_ != nullptr) {
        task = extend_project(plan);
    } else if (may_leave_project()) {
        const auto create = [plan](const Monitor& monitor) { return import_as_project(plan, std::nullopt, monitor); };
        opening_ = tasks_.start(tr("Importing files"), this, create, [this](Project made) { adopt(std::move(made)); });
        task = opening_;
    } else {
        return;
    }
    // So that the user's choices are not lost with it.
    connect(task, &Task::failed, this, [this, plan, destination](const QString& reason) {
        Q_EMIT confirmation_needed(plan, destination, reason);
    });
}

Task* Workspace::extend_project(const ImportPlan& plan) {
    Q_EMIT leaving();
    document_->finish_edits();
    const std::shared_ptr<const Corpus> existing = document_->shared_corpus();
    const auto read = [plan, existing](const Monitor& monitor) { return import_as_changes(plan, *existing, monitor); };
    return tasks_.start(tr("Importing files"), this, read, [this, plan, existing](ChangeSet changes) {
        document_->finish_edits();
        if (existing.get() != &document_->corpus()) {
            // These changes would overwrite the edit that was made meanwhile.
            carry_out(plan, Destination::this_project);
        } else {
            apply_or_start(*document_, tr("Importing files"), std::move(changes),
                           tr("The files are now in the project."));
        }
    });
}

void Workspace::open_sample() {
    open_with(tr("Opening the sample"), [](const Monitor& /*monitor*/) { return open_sample_project(); });
}

void Workspace::open_with(const QString& title, std::function<Project(const Monitor&)> make, std::optional<PageId> page,
                          std::function<void()> then) {
    if (may_leave_project()) {
        opening_ = tasks_.start(title, this, std::move(make), [this, page, then = std::move(then)](Project project) {
            adopt(std::move(project), page);
            then();
        });
    }
}

void Workspace::add_files(const Paths& paths, BadFiles bad_files) {
    if (paths.empty() || document_ == nullptr) {
        return;
    }
    document_->finish_edits();
    const std::shared_ptr<const Corpus> existing = document_->shared_corpus();
    const auto read = [paths, bad_files, existing](const Monitor& monitor) {
        Corpus added = load_corpus(paths, bad_files, monitor);
        const QString count = entries_text(added.size());
        ChangeSet change_set = add_entries(*existing, std::move(added));
        const QString fresh = count_text(count_new_entries(change_set, *existing));
        return std::pair(std::move(change_set), tr("Read %1. New to the project: %2.").arg(count, fresh));
    };
    const auto add = [this, paths, bad_files, existing](std::pair<ChangeSet, QString> result) {
        document_->finish_edits();
        if (existing.get() != &document_->corpus()) {
            add_files(paths, bad_files);
        } else {
            apply_or_start(*document_, tr("Importing files"), std::move(result.first), result.second);
        }
    };
    const std::function<void()> load_rest = [this, paths] { add_files(paths, BadFiles::skip_with_warning); };
    read_files(tr("Reading %1").arg(short_name(paths.front())), paths, read, add,
               bad_files == BadFiles::fail ? load_rest : nullptr);
}

void Workspace::save_as(const fs::path& destination) {
    if (!may_leave_project()) {
        return;
    }
    const fs::path source = document_->project().folder();
    close();
    // Noted now, so that the project can be found again whatever becomes of the task.
    copy_place(source, destination);
    add_recent_project(destination);

    const auto move = [source, destination](const Monitor& monitor) {
        try {
            move_project(source, destination);
        } catch (const Error& error) {
            monitor.warn(error.message());
            return Project::open(source);
        }
        return Project::open(destination);
    };
    opening_ = tasks_.start(tr("Moving the project"), this, move, [this, source](Project project) {
        const fs::path folder = project.folder();
        adopt(std::move(project));
        if (!Project::exists_at(source)) {
            Q_EMIT announced(tr("The project is now in %1.").arg(path_text(folder)), Severity::news);
        }
    });
}

void Workspace::export_entries(const fs::path& destination, Entries entries, const ExportOptions& options) {
    document_->finish_edits();
    const auto write = [destination, entries, options, corpus = document_->shared_corpus(),
                        positions = document_->visible()](const Monitor& monitor) {
        Corpus filtered;
        if (entries == Entries::filtered) {
            std::ranges::transform(positions, std::back_inserter(filtered),
                                   [&](std::size_t position) { return corpus->at(position); });
        }
        const Corpus& chosen = entries == Entries::all ? *corpus : filtered;
        const std::vector<fs::path> files = export_for_window(chosen, destination, options, monitor);
        const QString count = entries_text(chosen.size());
        return files.size() == 1 ? tr("Wrote %1 to %2.").arg(count, path_text(files.front()))
                                 : tr("Wrote %1 to %n file(s), from %2 on.", nullptr, static_cast<int>(files.size()))
                                       .arg(count, path_text(files.at(0)));
    };
    tasks_.start(tr("Writing %1").arg(short_name(destination)), this, write,
                 [this](const QString& news) { Q_EMIT announced(news, Severity::news); });
}

bool Workspace::may_leave_project() {
    if (const Task* task = awaited_task(); task != nullptr) {
        Q_EMIT announced(tr("Wait for “%1” to end, or cancel it, before you leave this project.").arg(task->title()),
                         Severity::warning);
        return false;
    }
    if (!opening_.isNull()) {
        opening_->cancel();
    }
    Q_EMIT leaving();
    return true;
}

void Workspace::close() {
    for (Task* task : tasks_.running()) {
        task->cancel();
    }
    if (document_ != nullptr) {
        document_->finish_edits();
        Q_EMIT closing(*document_);
        // Whoever moves the folder next must not meet a backup that is being written.
        document_->project().wait_for_backup();
        free_in_background(document_->release_project());
        document_.reset();
    }
}

void Workspace::adopt(Project project, std::optional<PageId> page) {
    close();
    document_ = std::make_unique<Document>(std::move(project), tasks_);
    connect(document_.get(), &Document::announced, this, &Workspace::announced);
    connect(&document_->runs(), &Runs::ended, this, &Workspace::announce_end_of_run);
    connect(&refresh_timer_, &QTimer::timeout, document_.get(), [this] {
        // A dialog may hold on to what it is about.
        if (QApplication::activeModalWidget() == nullptr && !is_edited_in_background(*document_)) {
            catch_up(*document_, this, [] {});
        }
    });
    // The project may have been edited while this copy of it was being read.
    document_->refresh();
    Q_EMIT opened(*document_, page);
}

void Workspace::announce_end_of_run(std::size_t index) {
    const RunFollower& run = document_->runs().all().at(index);
    const QString name = to_qt(run.run().name());
    const RunState state = run.status().state;
    if (state == RunState::cancelled) {
        Q_EMIT announced(tr("Training “%1” was cancelled.").arg(name), Severity::news);
    } else if (state == RunState::finished || state == RunState::stopped) {
        const QString news =
            state == RunState::finished ? tr("Training “%1” has finished.") : tr("Training “%1” has stopped.");
        Q_EMIT announced(news.arg(name), Severity::news);
    } else {
        Q_EMIT announced(tr("Training “%1” ended early. %2").arg(name, to_qt(run.status().failure)), Severity::error);
    }
}

} // namespace verbena

// Holds the open project, and does what opens, fills, moves and exports one. It has no widgets.
#pragma once

#include "actions/corpora/export_corpus.h"
#include "actions/corpora/import_plan.h"
#include "document/document.h"
#include "readers/read_corpus.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

namespace verbena {

class Workspace : public QObject {
    Q_OBJECT

public:
    using Paths = std::vector<fs::path>;
    enum class Entries : std::uint8_t { all, filtered };
    enum class Destination : std::uint8_t { new_project, this_project };

    explicit Workspace(QObject* parent = nullptr);

    /// Null while no project is open.
    Document* document() const { return document_.get(); }
    Tasks& tasks() { return tasks_; }
    const Tasks& tasks() const { return tasks_; }
    /// Work that the user started and is waiting for, if there is any.
    const Task* awaited_task() const;

    /// These work in the background. The open project stays until another is ready.
    void open(const Paths& paths, BadFiles bad_files = BadFiles::fail);
    /// For files that the user chose. Plain corpus files are opened or added at once; others wait for a confirmation.
    void take(const Paths& paths, Destination destination);
    /// Proposes to add the files' texts to the project as a layer that is named after the first.
    void take_as_layer(const Paths& paths);
    void carry_out(const ImportPlan& plan, Destination destination);
    void open_sample();
    /// Opens the project that `make` gives, at `page` or where it was left, and then calls `then`.
    void open_with(
        const QString& title, std::function<Project(const Monitor&)> make, std::optional<PageId> page = std::nullopt,
        std::function<void()> then = [] {});
    void add_files(const Paths& paths, BadFiles bad_files = BadFiles::fail);
    void save_as(const fs::path& destination);
    void export_entries(const fs::path& destination, Entries entries, const ExportOptions& options = {});

    /// Stores what is being typed, and cancels the work in the background.
    void close();

Q_SIGNALS:
    /// Another project or an import has been asked for, so what was said before no longer matters.
    void leaving();
    void opened(verbena::Document& document, std::optional<verbena::PageId> page);
    /// The document is about to be deleted.
    void closing(verbena::Document& document);
    void announced(const QString& text, verbena::Severity severity);
    /// A way on from the failure that was just announced, for the user to take or leave.
    void remedy_offered(const QString& title, const std::function<void()>& remedy);
    /// The answer is `carry_out`. `failure` says why that has not worked, if it has been tried.
    void confirmation_needed(const verbena::ImportPlan& plan, verbena::Workspace::Destination destination,
                             const QString& failure);
    /// They are a team's batches or handouts, and no corpus.
    void team_files_chosen(const verbena::Workspace::Paths& paths);

private:
    template <typename Read, typename Done>
    Task* read_files(const QString& title, const Paths& paths, const Read& read, const Done& done,
                     std::function<void()> load_rest);
    Task* extend_project(const ImportPlan& plan);
    void offer_recovery(const fs::path& folder);
    bool may_leave_project();
    void adopt(Project project, std::optional<PageId> page = std::nullopt);
    void announce_end_of_run(std::size_t index);

    Tasks tasks_;
    std::unique_ptr<Document> document_;
    QPointer<Task> opening_;
    QTimer refresh_timer_;
};

} // namespace verbena

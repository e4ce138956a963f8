// The File menu's actions for working in a team, and what becomes of a batch that is opened or dropped.
#pragma once

#include "actions/teams/team_work.h"
#include "teamwork/team_window.h"
#include "window/workspace.h"

namespace verbena {

class TeamActions : public QObject {
    Q_OBJECT

public:
    TeamActions(Workspace& workspace, QWidget& window);

private:
    QAction* add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                 const std::function<void()>& run);
    void follow_project(const Document* document);
    void show_team(std::optional<TeamWindow::Tab> tab);
    QWidget* front_window() const;
    /// Runs `work(project, monitor)` as another writer, and gives its result to `done` once the document shows it.
    template <typename Work, typename Done>
    void work_on_project(const QString& title, Work work, Done done);
    void announce_file(const QString& news, const fs::path& folder);

    void ask_for_deal();
    void deal(const DealRequest& request, const fs::path& folder, BatchFormat format);
    void send(const BatchCard& card);
    void merge(const Workspace::Paths& files);
    void ask_for_name();

    void take_files(const Workspace::Paths& files);
    void take_batch(const Workspace::Paths& files, const std::shared_ptr<const TeamBatch>& batch,
                    const std::optional<fs::path>& home);
    void start_batch(const std::shared_ptr<const TeamBatch>& batch);

    Workspace* workspace_;
    QWidget* window_;
    QPointer<TeamWindow> team_window_;
    TeamButtons buttons_;
    QList<QAction*> for_project_;
};

} // namespace verbena

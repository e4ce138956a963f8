// All of the user's jobs, whichever project or command they came from: their order, their state and their logs.
#pragma once

#include "actions/jobs/overview.h"
#include "document/tasks.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace verbena {

class TextTable;

/// It is not modal, and deletes itself once it is closed.
class JobsView : public QDialog {
    Q_OBJECT

public:
    JobsView(Tasks& tasks, QWidget* parent);

private:
    void add_control(JobControl control, const QString& text, const QString& icon, const QString& tip);
    QAction* add_move(const QString& id, const QString& text, const QString& icon, int by);
    void lay_out(Tasks& tasks);

    void refresh();
    void show_selected();
    const JobSummary* selected() const;
    void attempt(const std::function<void(const JobSummary&)>& change);

    JobsOverview overview_;
    /// The table reads its rows from these.
    std::shared_ptr<std::vector<JobSummary>> jobs_ = std::make_shared<std::vector<JobSummary>>();
    std::map<JobControl, QAction*> controls_;
    QAction* earlier_;
    QAction* later_;
    QStackedWidget* stack_;
    TextTable* table_;
    QLabel* detail_;
    QLabel* folder_;
    QPlainTextEdit* log_;
    QLabel* refusal_;
    QTimer timer_;
};

} // namespace verbena

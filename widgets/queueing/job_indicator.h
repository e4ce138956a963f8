// The status bar's line for the job at work, with Stop and the way to the Jobs view.
#pragma once

#include "actions/jobs/overview.h"
#include "document/document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace verbena {

/// A small button with an icon and a word, for the status bar.
QToolButton* status_button(const QString& id, const QString& text, const QString& icon);

class JobIndicator : public QWidget {
    Q_OBJECT

public:
    /// Also takes up the jobs that a restart left waiting.
    explicit JobIndicator(QWidget* parent = nullptr);

    /// The project's own runs come first. Null while no project is open.
    void set_document(Document* document);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    std::vector<JobSummary> active_jobs();
    void refresh();
    void stop();

    Document* document_ = nullptr;
    JobsOverview overview_;
    std::optional<RunFolder> shown_;
    QTimer timer_;
    QLabel* text_;
    QToolButton* stop_;
    QToolButton* all_;
};

} // namespace verbena

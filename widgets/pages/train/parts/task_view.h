// Shows a task where it was started: its progress, with Cancel, and then its failure.
#pragma once

#include "document/tasks.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace verbena {

/// It takes no room while it has nothing to say.
class TaskView : public QWidget {
    Q_OBJECT

public:
    explicit TaskView(QWidget* parent = nullptr);

    /// Forgets what the previous task said.
    void follow(Task* task);
    bool is_busy() const { return !task_.isNull(); }

Q_SIGNALS:
    void busy_changed();

private:
    void show_progress();
    void show_failure(const QString& reason);
    void show_what_applies();

    QPointer<Task> task_;
    QWidget* progress_;
    QLabel* activity_;
    QProgressBar* bar_;
    QWidget* refusal_;
    QLabel* failure_;
};

} // namespace verbena

// Shows a command that goes on without the window, such as an experiment: its latest remark, and then its failure.
#pragma once

#include "queue/queue.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace verbena {

/// It takes no room while it has nothing to say.
class ErrandView : public QWidget {
    Q_OBJECT

public:
    /// Follows the errand for `subject`, also one from before the window was opened. `stop` ends it.
    ErrandView(fs::path subject, QAction* stop);

    /// `words` follow `verbena-cli`. A failure to start shows here too.
    void start(const QString& title, std::vector<std::string> words);
    bool is_busy() const { return is_busy_; }

Q_SIGNALS:
    void busy_changed();
    /// It may have written something.
    void progressed();

private:
    void look();
    void attempt(const std::function<void()>& operation);
    void show_failure(const QString& reason);

    fs::path subject_;
    QAction* stop_;
    QWidget* progress_;
    QLabel* remark_;
    QLabel* failure_;
    std::optional<RunFollower> follower_;
    QTimer timer_;
    bool is_busy_ = false;
};

} // namespace verbena

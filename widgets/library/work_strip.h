// A line for a dialog's work in the background: its progress with Cancel, and then how it ended.
#pragma once

#include "controls/labels.h"
#include "document/tasks.h"

#include <QPointer>

class QProgressBar;
class QPushButton;

namespace verbena {

class WorkStrip : public QWidget {
    Q_OBJECT

public:
    explicit WorkStrip(QWidget* parent = nullptr);

    /// For a dialog whose own Cancel stops the work.
    void leave_out_cancel() { offers_cancel_ = false; }
    void follow(Task& task);
    bool is_busy() const { return !task_.isNull(); }
    void say(const QString& text, TextRole role = TextRole::muted);

Q_SIGNALS:
    void ended();

private:
    void show_progress();

    QPointer<Task> task_;
    QLabel* text_;
    QProgressBar* bar_;
    QPushButton* cancel_;
    bool offers_cancel_ = true;
};

} // namespace verbena

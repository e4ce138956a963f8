// Runs actions in the background, so that nothing blocks the window.
#pragma once

#include "base/monitor.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

class QThread;

namespace verbena {

/// One piece of background work. It deletes itself once it has ended, so hold it in a `QPointer`.
class Task : public QObject {
    Q_OBJECT

public:
    const QString& title() const { return title_; }
    const Progress& progress() const { return progress_; }

    /// After this, the task's result is dropped even if it is already on its way.
    void cancel() { stop_.request_stop(); }
    bool is_cancelled() const { return stop_.stop_requested(); }

    /// Its result waits, and it counts as running, for as long as this is true.
    void hold_while(std::function<bool()> is_held) { is_held_ = std::move(is_held); }

Q_SIGNALS:
    void progressed();
    void warned(const QString& warning);
    void failed(const QString& reason);
    /// Comes last, however the task ended.
    void ended();

private:
    friend class Tasks;
    Task(QString title, QObject* parent) : QObject(parent), title_(std::move(title)) {}

    void call_once_free(const std::function<void()>& finish);

    QString title_;
    Progress progress_;
    std::stop_source stop_;
    std::function<bool()> is_held_;
    QThread* thread_ = nullptr;
};

class Tasks : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels what is running, and waits for it.
    ~Tasks() override;
    Q_DISABLE_COPY_MOVE(Tasks)

    /// Calls `work(monitor)` on a thread of its own; it must own all that it uses. Its result then goes to `done` on
    /// the window's thread, unless the task was cancelled or `receiver` is gone. An exception from either becomes
    /// `Task::failed`. A task with a title shows in the status bar, with its warnings and its failure.
    template <typename Work, typename Done>
    Task* start(const QString& title, QObject* receiver, Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Monitor&>>>();
        return launch(
            title, receiver, [result, work = std::move(work)](const Monitor& monitor) { *result = work(monitor); },
            [result, done = std::move(done)] { done(std::move(**result)); });
    }

    const std::vector<Task*>& running() const { return running_; }

Q_SIGNALS:
    void started(verbena::Task* task);

private:
    Task* launch(const QString& title, QObject* receiver, std::function<void(const Monitor&)> work,
                 std::function<void()> done);

    std::vector<Task*> running_;
};

} // namespace verbena

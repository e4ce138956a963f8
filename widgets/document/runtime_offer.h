// Lets any task that turns out to need the runtime for models wait for it, and then start again.
#pragma once

#include "document/tasks.h"

#include <future>

namespace verbena {

/// Without one, such a task fails with a message that says how to fetch the runtime.
class RuntimeOffer : public QObject {
    Q_OBJECT

public:
    /// It serves the tasks that `tasks` starts from now on, and ends with them.
    explicit RuntimeOffer(Tasks& tasks) : QObject(&tasks) {}

    /// For a task's thread: whether the runtime has come. After a refusal, only tasks with a title ask again.
    bool await_runtime(const Task& task, const Monitor& monitor);
    void answer(bool has_come);

Q_SIGNALS:
    /// Once for all the tasks that wait together.
    void needed();

private:
    std::vector<std::shared_ptr<std::promise<bool>>> waiting_;
    bool was_refused_ = false;
};

} // namespace verbena

#include "document/tasks.h"

#include "document/qt_text.h"
#include "document/runtime_offer.h"
#include "platform/machine.h"
#include "runtime/runtime.h"

#include <QPointer>
#include <QThread>
#include <QTimer>

#include <exception>

namespace verbena {
namespace {

void work_with_runtime(const std::function<void(const Monitor&)>& work, const Task& task, RuntimeOffer* offer,
                       const Monitor& monitor) {
    try {
        work(monitor);
    } catch (const RuntimeMissing&) {
        if (offer == nullptr || !offer->await_runtime(task, monitor)) {
            throw;
        }
        work(monitor);
    }
}

} // namespace

void Task::call_once_free(const std::function<void()>& finish) {
    if (is_held_ && !is_cancelled() && is_held_()) {
        QTimer::singleShot(std::chrono::milliseconds(50), this, [this, finish] { call_once_free(finish); });
    } else {
        finish();
    }
}

Tasks::~Tasks() {
    for (Task* task : running_) {
        task->cancel();
    }
    for (const Task* task : running_) {
        task->thread_->wait();
    }
}

Task* Tasks::launch(const QString& title, QObject* receiver, std::function<void(const Monitor&)> work,
                    std::function<void()> done) {
    auto* task = new Task(title, this);
    const auto show_progress = [task](const Progress& progress) {
        QMetaObject::invokeMethod(task, [task, progress] {
            task->progress_ = progress;
            Q_EMIT task->progressed();
        });
    };
    const auto show_warning = [task](const Message& warning) {
        QMetaObject::invokeMethod(task, [task, warning] { Q_EMIT task->warned(to_qt(warning)); });
    };
    const Monitor monitor{.on_progress = show_progress, .on_warning = show_warning, .stop = task->stop_.get_token()};

    const auto failure = std::make_shared<std::exception_ptr>();
    auto* offer = findChild<RuntimeOffer*>({}, Qt::FindDirectChildrenOnly);
    task->thread_ = QThread::create([work = std::move(work), task, offer, monitor, failure] {
        give_way_to_main_thread();
        try {
            work_with_runtime(work, *task, offer, monitor);
        } catch (...) {
            *failure = std::current_exception();
        }
    });
    task->thread_->setParent(task);

    const auto finish = [this, task, failure, monitor, done = std::move(done), receiver = QPointer(receiver)] {
        task->thread_->wait();
        std::erase(running_, task);
        try {
            if (!monitor.stop.stop_requested() && !receiver.isNull()) {
                *failure ? std::rethrow_exception(*failure) : done();
            }
        } catch (const std::exception& exception) {
            Q_EMIT task->failed(to_qt(message_of(exception)));
        }
        Q_EMIT task->ended();
        task->deleteLater();
    };
    connect(task->thread_, &QThread::finished, task, [task, finish] { task->call_once_free(finish); });

    running_.push_back(task);
    Q_EMIT started(task);
    task->thread_->start();
    return task;
}

} // namespace verbena

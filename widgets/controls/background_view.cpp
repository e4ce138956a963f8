#include "controls/background_view.h"

namespace verbena {

BackgroundView::~BackgroundView() {
    cancel();
}

void BackgroundView::outdate() {
    cancel();
    is_outdated_ = !isVisible();
    if (!is_outdated_) {
        compute();
    }
}

void BackgroundView::showEvent(QShowEvent* /*event*/) {
    if (is_outdated_) {
        outdate();
    }
}

void BackgroundView::hideEvent(QHideEvent* /*event*/) {
    is_outdated_ = is_outdated_ || is_working();
    cancel();
}

void BackgroundView::follow(Task* task) {
    task_ = task;
    connect(task, &Task::progressed, this, [this, task] { Q_EMIT progressed(task->progress()); });
    connect(task, &Task::failed, this, [this](const QString& reason) {
        task_.clear();
        is_outdated_ = true;
        Q_EMIT failed(reason);
    });
}

void BackgroundView::cancel() {
    if (is_working()) {
        task_->cancel();
        task_->disconnect(this);
        task_.clear();
    }
}

} // namespace verbena

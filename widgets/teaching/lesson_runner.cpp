#include "teaching/lesson_runner.h"

#include "actions/lessons/live_values.h"
#include "teaching/staging.h"

#include <QWidget>

namespace verbena {

LessonRunner::LessonRunner(QWidget& window) : QObject(&window), window_(&window) {}

void LessonRunner::begin(Document& classroom, Lesson lesson, std::size_t position) {
    classroom_ = &classroom;
    lesson_ = std::move(lesson);
    go_to(position);
}

void LessonRunner::end() {
    cancel();
    classroom_ = nullptr;
    stage_.reset();
    Q_EMIT ended();
}

void LessonRunner::cancel() {
    if (!task_.isNull()) {
        task_->disconnect(this);
        task_->cancel();
    }
}

void LessonRunner::go_to(std::size_t position, const std::function<void()>& then) {
    cancel();
    position_ = position;
    Q_EMIT step_begun();

    const auto work = [step = lesson_.steps[position_], earlier = stage_](const Monitor& monitor) {
        const auto stage = std::make_shared<const LessonStage>(set_stage(step.scene, earlier.get(), monitor));
        return std::pair(stage, live_values(step.quotes, *stage, monitor));
    };
    const auto show = [this, then](const auto& result) {
        stage_ = result.first;
        show_stage(*stage_, *classroom_, *window_);
        then();
        Q_EMIT step_shown(result.second);
    };
    Task* task = classroom_->tasks().start({}, this, work, show);
    connect(task, &Task::progressed, this, [this, task] { Q_EMIT progressed(task->progress()); });
    connect(task, &Task::failed, this, &LessonRunner::failed);
    task_ = task;
}

} // namespace verbena

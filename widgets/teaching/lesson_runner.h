// Takes a lesson step by step: sets each step's stage in the background, and then has the window's pages show it.
#pragma once

#include "actions/lessons/lesson_stage.h"
#include "document/document.h"
#include "lessons/lesson.h"

#include <QPointer>

#include <functional>

namespace verbena {

class LessonRunner : public QObject {
    Q_OBJECT

public:
    /// The pages are looked for below `window`.
    explicit LessonRunner(QWidget& window);

    /// `classroom` shows the project that `open_classroom` gave.
    void begin(Document& classroom, Lesson lesson, std::size_t position);
    /// Call it before the document goes.
    void end();
    bool is_running() const { return classroom_ != nullptr; }

    const Lesson& lesson() const { return lesson_; }
    /// Of the step, from 0.
    std::size_t position() const { return position_; }
    /// Any step can follow any other, even while the work for one goes on.
    /// `then` is called if the pages come to show this step.
    void go_to(std::size_t position, const std::function<void()>& then = [] {});

Q_SIGNALS:
    void step_begun();
    void progressed(const verbena::Progress& progress);
    /// The pages show the step.
    void step_shown(const std::vector<verbena::LiveValue>& values);
    void failed(const QString& reason);
    void ended();

private:
    void cancel();

    QWidget* window_;
    Document* classroom_ = nullptr;
    Lesson lesson_;
    std::size_t position_ = 0;
    std::shared_ptr<const LessonStage> stage_;
    QPointer<Task> task_;
};

} // namespace verbena

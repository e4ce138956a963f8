// The project that lessons work on: a copy of the sample, apart from all of the user's own. It keeps its models.
#pragma once

#include "jobs/run_follower.h"
#include "lessons/lesson.h"
#include "project/project.h"

namespace verbena {

bool is_classroom(const Project& project);

/// Makes it on first use. Refuses a lesson with a mistake. Of the lesson's models, those that the class is to watch
/// learn are removed, and so are those whose training did not finish.
Project open_classroom(const Lesson& lesson);

/// Starts the model's training, unless it has been started before.
RunFolder start_lesson_model(const LessonModel& model, const Monitor& monitor);

/// When the monitor stops, the training goes on, since another step may want it.
RunStatus wait_for_lesson_model(const RunFolder& run, const Monitor& monitor);

} // namespace verbena

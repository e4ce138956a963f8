#include "actions/lessons/classroom.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/defaults.h"
#include "actions/modelling/models.h"
#include "actions/modelling/train.h"

#include <fmt/format.h>

#include <mutex>

namespace verbena {
namespace {

/// On a slow laptop, a class gets a weaker model and no longer wait.
constexpr double most_training_minutes = 0.75;

fs::path classroom_folder() {
    return data_folder() / "classroom" / "Lesson";
}

fs::path run_folder_of(const LessonModel& model) {
    const std::string length = model.steps ? fmt::format("-{}", *model.steps) : "";
    return classroom_folder() / "runs" / fmt::format("{}-{}{}", scratch_model, model.language, length);
}

bool is_worth_keeping(const fs::path& folder, bool is_watched) {
    if (!RunFolder::exists_at(folder)) {
        return false;
    }
    RunFollower follower = RunFollower::from_near_end(RunFolder(folder));
    follower.update();
    const RunState state = follower.status().state;
    return is_active(state) || (state == RunState::finished && follower.run().has_model() && !is_watched);
}

/// The work for a step that was left may not have ended when that for the next begins.
std::unique_lock<std::mutex> lock_classroom() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace

bool is_classroom(const Project& project) {
    std::error_code ignored;
    return fs::equivalent(project.folder(), classroom_folder(), ignored);
}

Project open_classroom(const Lesson& lesson) {
    if (!lesson.mistakes.empty()) {
        throw Error(lesson.mistakes.front());
    }
    const auto lock = lock_classroom();
    if (!Project::exists_at(classroom_folder())) {
        return Project::create(classroom_folder(), sample_corpus());
    }
    for (const LessonStep& step : lesson.steps) {
        const std::optional<LessonModel>& model = step.scene.model;
        if (model && !is_worth_keeping(run_folder_of(*model), lesson.watched_models.contains(*model))) {
            fs::remove_all(run_folder_of(*model));
        }
    }
    return Project::open(classroom_folder());
}

RunFolder start_lesson_model(const LessonModel& model, const Monitor& monitor) {
    const auto lock = lock_classroom();
    if (RunFolder::exists_at(run_folder_of(model))) {
        return RunFolder(run_folder_of(model));
    }
    const NamedPrompt prompt{.name = std::string(default_prompt_name), .prompt = *built_in_prompt(default_prompt_name)};
    return start_training(
        {.model = std::string(scratch_model),
         .data = divide_for_training(sample_corpus(), model.language, prompt),
         .out = run_folder_of(model),
         .length = {.steps = model.steps.value_or(*scratch_defaults().length.steps), .minutes = most_training_minutes},
         .hardware = {.placement = {.skips_queue = true}}},
        monitor);
}

RunStatus wait_for_lesson_model(const RunFolder& run, const Monitor& monitor) {
    const auto report = [&monitor](const Progress& progress) {
        monitor.throw_if_stopped();
        monitor.report(progress);
    };
    return wait_for_run(run, {.on_progress = report});
}

} // namespace verbena

// A scene made real: the entries, systems and model that its step shows. It never depends on what a user has edited.
#pragma once

#include "actions/prompting/prompts.h"
#include "checking/checker_source.h"
#include "jobs/run_follower.h"
#include "lessons/quotes.h"
#include "project/project.h"

namespace verbena {

struct LessonStage {
    LessonScene scene;
    std::shared_ptr<const Corpus> sample;
    /// The sample with the scene's triples, damage and rejections.
    std::shared_ptr<const Corpus> corpus;
    std::map<LessonAuthor, std::shared_ptr<const System>> systems;
    /// The model's, which may still be training.
    std::optional<RunFolder> run;
    /// Set if the scene waits for the model.
    std::optional<RunStatus> training;

    const Entry& entry() const { return corpus->at(scene.position); }
    NamedPrompt prompt() const;
    CheckerSource facts() const;
    /// The filter's measures of the texts in the scene's language.
    LengthSurvey measure_texts(const Monitor& monitor) const;
};

/// Call `open_classroom` first. What `earlier` has generated is not generated again; it may be null.
LessonStage set_stage(const LessonScene& scene, const LessonStage* earlier, const Monitor& monitor);

/// What makes the classroom's project hold the stage, and nothing else. Refuses any other project.
ChangeSet changes_for_stage(const Project& classroom, const LessonStage& stage);

} // namespace verbena

// Has the real pages show a lesson's stage: through the document where they share a choice, and else by their controls.
#pragma once

#include "actions/lessons/lesson_stage.h"
#include "document/document.h"

namespace verbena {

PageId page_of(LessonView view);

/// Throws, and changes nothing, unless `classroom` is the lessons' own project.
void show_stage(const LessonStage& stage, Document& classroom, const QWidget& window);

} // namespace verbena
